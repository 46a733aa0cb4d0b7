"""A running match: its control sources, its record, saves and replays."""
