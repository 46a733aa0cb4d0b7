"""The game. Every module here is internal and may change between releases."""
