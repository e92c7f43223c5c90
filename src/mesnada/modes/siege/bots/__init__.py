"""The bots that play a siege."""
