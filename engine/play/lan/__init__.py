"""What the screens and the network share of a LAN game."""
