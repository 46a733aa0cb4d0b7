"""Choosing and playing puzzles."""
