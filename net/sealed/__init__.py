"""Matches in which only the referee holds the truth. Nothing here does any I/O."""
