"""Running a game of any mode: matches, scenarios, simulations and the content check."""
