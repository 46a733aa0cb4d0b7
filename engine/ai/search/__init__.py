"""Looking ahead over whole turns."""
