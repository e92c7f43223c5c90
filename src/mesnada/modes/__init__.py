"""The ways to play. No mode imports another."""
