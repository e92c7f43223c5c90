"""The siege's screens."""
