"""What a match is made of: its set-up, state, commands and events."""
