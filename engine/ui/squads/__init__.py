"""Buying, naming and dressing a squad."""
