"""Playing on a server."""
