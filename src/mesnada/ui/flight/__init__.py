"""The screens of the flight mode."""
