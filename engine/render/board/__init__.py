"""Drawing a scene as an isometric board."""
