"""Turning small models into pixels."""
