"""What a team can work out from its own view."""
