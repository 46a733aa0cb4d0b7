"""The window itself: its loop, its stack of screens and its settings."""
