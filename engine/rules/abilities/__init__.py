"""What a unit can do with its action."""
