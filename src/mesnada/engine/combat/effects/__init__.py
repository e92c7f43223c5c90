"""The one vocabulary of skills, gear, statuses, traits and events.

A modifier changes a stat, a trigger runs effects at a moment, and an action runs them on demand.
"""
