"""Puzzles as files: reading them, writing them, and those that come with the game."""
