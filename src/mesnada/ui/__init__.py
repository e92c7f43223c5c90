"""Menus and flows, written once. They hand plain prompts and views to a front end."""
