"""Running a bot in a process of its own."""
