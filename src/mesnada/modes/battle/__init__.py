"""The classic game: two heroes against a handful of monsters."""
