"""Replays: writing them, playing them back, verifying and exporting them."""
