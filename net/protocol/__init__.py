"""What peers say to each other, and the limits on it."""
