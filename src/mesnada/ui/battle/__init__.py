"""The screens of the classic game."""
