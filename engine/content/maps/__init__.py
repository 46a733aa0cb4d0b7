"""Map files, and what makes a map playable."""
