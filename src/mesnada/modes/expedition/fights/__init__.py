"""The stops that are played as battles, sieges or flights: their set-up and their results."""
