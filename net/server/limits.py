"""Every limit that a server holds its callers to, beyond a host's. docs/server.md lists them."""

_DAY = 24 * 3600

CONNECTIONS = 900
"""Under the 1,024 files that a process may usually have open."""
CONNECTIONS_AN_ADDRESS = 32
CONNECTIONS_A_PLAYER = 16
CALL_BURST, CALLS_A_SECOND = 60, 2
FRAME_BURST, FRAMES_A_SECOND = 300, 100
UNREAD_BYTES, UNREAD_SECONDS = 128 << 10, 10

CREATION_BURST, CREATIONS_A_SECOND = 30, 1 / 60
OPEN_MATCHES_A_PLAYER = 20
UNFINISHED_MATCHES_A_PLAYER = 100
FLAGS_A_SIDE = 1000
MISSED_TURNS = 3
BOT_TURN_SECONDS = 20
CHAT_LINES_KEPT = 30

MAP_SIDE = 64
MINEFIELD_TILES = 400
STARTING_TILES = 48
OBJECTIVES = 16
ROUNDS = 100

STORAGE_BYTES = 4 << 30
KEPT_SECONDS = 30 * _DAY, 90 * _DAY, 365 * _DAY
"""After its last change, for a match that is open, in play and over."""
