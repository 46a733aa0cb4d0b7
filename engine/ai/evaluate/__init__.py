"""What a tile, an action or a position is worth."""
