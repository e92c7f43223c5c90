"""The battle's bots. They give the same commands as a player, and cannot see the dice."""
