"""The rules of the flight mode: a turn-based, side-scrolling dogfight that keeps speeding up."""
