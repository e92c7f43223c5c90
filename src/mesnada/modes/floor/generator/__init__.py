"""Generating floors: open spaces and drawn rooms, joined in loops, and then filled."""
