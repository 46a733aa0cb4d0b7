"""The commands that need no network. main.py puts them together with those that do."""
