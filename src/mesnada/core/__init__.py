"""Grids, paths, dice and text. Nothing here knows about the game."""
