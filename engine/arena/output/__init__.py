"""A run's results, for the terminal, a spreadsheet or a browser."""
