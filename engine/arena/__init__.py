"""Matches between bots, with no window."""
