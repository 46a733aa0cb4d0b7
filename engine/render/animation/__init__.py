"""Seen events, played out in time."""
