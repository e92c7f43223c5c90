"""The screens of the realm."""
