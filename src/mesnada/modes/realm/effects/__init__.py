"""Random events and the goods that the crown buys, both made of the same deeds."""
