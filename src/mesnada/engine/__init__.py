"""What all modes share: the game interface, commands, events, units, the board and combat."""
