"""Palettes, and what light and fog do to them."""
