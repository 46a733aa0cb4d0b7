"""Where each unit of a squad should be heading."""
