"""The two ways to meet a player: a full-screen terminal, and lines of text."""
