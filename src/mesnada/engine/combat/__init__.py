"""Combat: attacks, damage and death, and the gear, skills and statuses that change them."""
