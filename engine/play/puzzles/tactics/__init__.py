"""Tactics: rout the enemy in one turn, and lose nobody."""
