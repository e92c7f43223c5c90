"""Loading content and packs, translating messages, and parsing typed words."""
