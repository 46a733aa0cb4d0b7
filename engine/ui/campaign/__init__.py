"""The campaign in the window: its map, its people, and what a mission adds to a battle."""
