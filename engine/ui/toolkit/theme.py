"""The interface's colours and type sizes."""

INK = (14, 13, 28)
PANEL = (27, 28, 52)
WELL = (19, 19, 38)
RAISED = (48, 51, 88)
LIT = (72, 78, 128)
EDGE = (84, 88, 138)

TEXT = (238, 234, 224)
DIM = (160, 164, 196)
FAINT = (104, 107, 142)

GOLD = (250, 200, 70)
GOLD_LIT = (255, 226, 130)
GOLD_DEEP = (176, 118, 36)
GOOD = (132, 226, 140)
BAD = (255, 122, 108)
CAUTION = (255, 178, 76)

SMALL, BODY, HEADING, TITLE = 13, 16, 22, 34
