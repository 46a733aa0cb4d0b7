"""Scores, ratings and their error bars."""
