"""The expedition's screens. During a fight, they defer to the screens of that fight's mode."""
