"""What every mode is made of: the game contract, units, attacks and damage."""
