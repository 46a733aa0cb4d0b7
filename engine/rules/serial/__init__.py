"""A match as bytes, and its hash."""
