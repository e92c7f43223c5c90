"""The stops that are games of other modes: how each is set up, and what it leaves behind."""
