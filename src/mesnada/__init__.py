"""Mesnada, a turn-based ASCII roguelike. Programs start from `mesnada.api`."""

__version__ = "0.2.0"
