"""The interface's colours and type sizes."""

INK = (14, 13, 24)
PANEL = (28, 30, 43)
WELL = (18, 19, 30)
MIST = (150, 170, 205)
RAISED = (72, 52, 46)
LIT = (108, 76, 54)
EDGE = (132, 98, 64)

TEXT = (244, 236, 218)
DIM = (190, 182, 172)
FAINT = (128, 124, 130)

GOLD = (250, 200, 70)
GOLD_LIT = (255, 226, 130)
GOLD_DEEP = (176, 118, 36)
GOOD = (132, 226, 140)
BAD = (255, 122, 108)
CAUTION = (255, 178, 76)

SMALL, BODY, HEADING, TITLE = 13, 16, 22, 34
LABEL = 18
"""Of a button. Bold text of this size or more is set in the display face."""
