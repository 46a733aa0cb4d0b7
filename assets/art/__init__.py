"""The source of every sprite. `python -m assets.art` bakes it into assets/sheets."""
