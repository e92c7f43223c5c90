"""The expedition mode: a roguelike run through a series of battles, sieges and flights."""
