"""What a player keeps between games: the profile, purchases and records."""
