"""The floor's screens."""
