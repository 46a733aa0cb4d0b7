"""The game itself: commands go in, events come out, and only events change anything."""

RULES_VERSION = 2
"""The newest that this game plays. A match is of the oldest one that has all that it uses."""
