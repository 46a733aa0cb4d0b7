"""Playing a campaign: its missions, medals and progress, and proving that it can be won."""
