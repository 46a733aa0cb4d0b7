"""The game itself: commands go in, events come out, and only events change anything."""

RULES_VERSION = 1
"""Raised whenever the same commands on the same data could give other events."""
