"""The floor's bots. They see only what the player sees."""
