"""What an expedition is made of: its data, its road and its battlefields."""
