"""What every mode is made of: the game contract, units, damage, effects, gear and skills."""
