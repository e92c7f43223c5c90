"""The realm mode: rule a kingdom whose adventurers act on their own, under random events."""
