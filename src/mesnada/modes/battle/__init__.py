"""The rules of the battle, the classic mode: two heroes against a handful of monsters."""
