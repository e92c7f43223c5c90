"""The full-screen front end: questionary menus, and a board drawn with rich."""
