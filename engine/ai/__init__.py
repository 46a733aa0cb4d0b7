"""Bots. Each sees only its own view, and is deterministic for its seed."""
