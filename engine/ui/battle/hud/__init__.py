"""The panels, buttons and words around the board."""
