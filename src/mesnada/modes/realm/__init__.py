"""The realm: a castle, adventurers who act on their own, and fortune."""
