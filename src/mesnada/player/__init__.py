"""What belongs to a player and outlasts a game: profile, purchases, records and save files."""
