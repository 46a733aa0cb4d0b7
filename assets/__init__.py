"""Data, art and sound, with the programs that make them."""
