"""The display face, for headings and figures."""
