"""The flight's bots. Like the player, they cannot see enemies that are not yet announced."""
