"""Mesnada, a turn-based ASCII roguelike. Programs start from `mesnada.api`."""
