"""The side that joins a game and follows it."""
