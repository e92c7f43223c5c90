"""Mesnada, a turn-based ASCII roguelike. Programs start from `mesnada.api`."""

__version__ = "0.1.0"
