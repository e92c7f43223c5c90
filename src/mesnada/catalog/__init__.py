"""Reads content and packs, and turns messages into words and words into ids."""
