"""Bots that play whole runs. Within a stop they lean on that mode's own."""
