"""Running games of any mode: scenarios, sessions, saves, replays and bots."""
