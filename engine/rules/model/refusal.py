"""Why a command was turned down."""

from enum import Enum


class Refusal(Enum):
    MATCH_OVER = "The match is over."
    NOT_PLAYING = "That side is not in the match."
    NOT_YOUR_TURN = "It is not your turn."
    STILL_DEPLOYING = "The battle starts once every side has deployed."
    ALREADY_DEPLOYED = "Your squad is already deployed."
    EMPTY_SQUAD = "A squad needs at least one unit."
    SQUAD_TOO_LARGE = "That is more units than a side can field."
    NOT_FOR_HIRE = "That class cannot be bought."
    OVER_BUDGET = "That squad costs more than the budget."
    OUTSIDE_ZONE = "Units deploy inside their own zone."
    NOT_YOUR_UNIT = "You have no such unit."
    ALREADY_MOVED = "That unit has already moved."
    ALREADY_DONE = "That unit has finished its turn."
    OFF_MAP = "That is off the map."
    BROKEN_PATH = "A path starts at the unit and goes a step at a time, never twice over a tile."
    IMPASSABLE = "That unit cannot go there."
    TOO_STEEP = "That is too steep for this unit."
    TOO_FAR = "That is too far to go in one turn."
    ENEMY_IN_THE_WAY = "An enemy is in the way."
    OCCUPIED = "Someone is standing there."
    NO_SUCH_ACTION = "That unit cannot do that."
    OUT_OF_RANGE = "That is out of range."
    NO_ENEMY = "You see no enemy there."
    NOBODY_THERE = "There is nobody there."
    NO_ALLY = "There is no ally there."
    UNHURT = "That ally is not hurt."
    NO_MINES_LEFT = "No mines are left to lay."
    ALREADY_MINED = "Your team has a mine there already."
    NO_GROUND = "No mine could lie there."
    ALREADY_FLAGGED = "That tile is flagged already."
    NOT_FLAGGED = "There is no flag there."
    NO_USES_LEFT = "That trick has been used up."
    NO_CHARGE = "That takes a straight run first."
    NO_ROOM = "There is no room to land."
    NO_MINE_MARKED = "Only a flagged tile or a known mine can be shot."
    WILL_NOT_BURN = "Nothing there will burn."
    WILL_NOT_FALL = "There is nothing there to bring down."
    OUT_OF_SIGHT = "You cannot see that tile."
    CANNOT_BE_CARRIED = "That cannot be carried."
    NOT_YOURS_TO_NAME = "The side that is behind names the next blaze, when it is due."
    NOT_ANOTHER_BEACON = "Choose a beacon that is not blazing now."
    NO_COMMANDER = "Your side has no commander."
    NOT_CHARGED = "The power is not charged yet."
    POWER_IN_USE = "The power has been used this turn."
    NOT_FINISHED = "Choose a unit of yours that has finished its turn."
    STILL_OPEN = "The leader can still be caught."
    UNDO_IS_OFF = "Undo is off in this match."
    NOTHING_TO_UNDO = "Only a move that uncovered nothing can be undone."


class RefusedError(Exception):
    """The rules turned a command down, and changed nothing."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason.value)
