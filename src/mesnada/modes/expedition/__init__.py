"""The roguelike run, which strings battles, sieges and flights together."""
