"""An expedition under way: its state, its steps, its battles and its files."""
