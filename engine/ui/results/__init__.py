"""After a match: its result and its replay."""
