"""A tileset and a starter map for the Tiled editor."""
