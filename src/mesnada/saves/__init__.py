"""Save files: their format, writing them as play goes, and loading them."""
