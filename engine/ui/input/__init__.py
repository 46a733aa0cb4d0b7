"""Mouse, keyboard and pad, and what their buttons mean."""
