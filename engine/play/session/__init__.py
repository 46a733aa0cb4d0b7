"""A match as a screen holds it, wherever the match itself is kept."""
