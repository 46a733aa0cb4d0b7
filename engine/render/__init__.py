"""Pictures and sound: projection, palettes, sprites, animation and the minimap."""
