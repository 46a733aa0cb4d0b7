"""Playing on a server: invitations, the player's key, and the connection."""
