"""Players that are programs. They give the same commands as a person and cannot see the dice."""
