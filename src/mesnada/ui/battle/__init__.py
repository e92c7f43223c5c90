"""The screens of the battle mode."""
