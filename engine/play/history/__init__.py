"""The player's record: the matches played, and a rating against the bots."""
