"""Saves and replays on disk."""
