"""Proving, making and playing puzzles."""
