"""What each ability is worth to a bot."""
