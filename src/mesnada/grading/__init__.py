"""Checks the classic game against its assignment by playing scripts."""
