"""The building blocks of skills, gear, statuses and creature traits.

A modifier changes a stat, a trigger runs effects at a moment, and an action runs them on demand.
"""
