"""Minefields: cross by deduction alone."""
