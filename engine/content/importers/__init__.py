"""Maps from other tools."""
