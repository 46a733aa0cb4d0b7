"""The baked sprites, dressed and coloured."""
