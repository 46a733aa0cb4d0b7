"""Art that is drawn pixel by pixel, as text."""
