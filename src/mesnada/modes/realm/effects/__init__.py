"""The effects that random events and goods are made of. Content calls them deeds."""
