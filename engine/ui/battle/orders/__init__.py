"""From clicks, keys and buttons to commands."""
