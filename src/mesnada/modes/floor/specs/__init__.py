"""The floor's content entries. They are plain data: the rules that act on them are elsewhere."""
