"""The screen of a game in play, for any mode."""
