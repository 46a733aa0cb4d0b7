"""The title, and the menus behind it."""
