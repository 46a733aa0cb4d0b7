"""`fogline serve`: many sealed matches behind one port, kept in one database."""
