"""Bots that play whole runs. In a fight they use the bots of that fight's mode."""
