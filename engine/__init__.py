"""The game. Apart from `api`, every module here is internal and may change between releases."""

import os

__version__ = "0.1.0"

# pygame greets on standard output, which belongs to the command's own results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
