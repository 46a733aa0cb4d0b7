"""The cards from which a seat's player is chosen."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.play.record import HUMAN, REMOTE
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit.picker import Card
from engine.ui.toolkit.widgets import Ui


class _Player(NamedTuple):
    name: str
    about: str
    icon: str


_PLAYERS = {
    HUMAN: _Player(mark("Human"), mark("Someone at this screen."), "people"),
    "easy": _Player(mark("Easy bot"), mark("Makes mistakes that you can punish."), "medal_easy"),
    "normal": _Player(mark("Normal bot"), mark("Weighs every move."), "medal_normal"),
    "hard": _Player(mark("Hard bot"), mark("Plans its whole turn."), "medal_hard"),
    "rush": _Player(mark("Rushing bot"), mark("Comes straight for you."), "strike"),
    "camp": _Player(mark("Camping bot"), mark("Digs in, and waits for you."), "armour"),
    "random": _Player(mark("Random bot"), mark("Does anything that the rules allow."), "dice"),
}


def player_name(control: str) -> str:
    if control in _PLAYERS:
        return tr(_PLAYERS[control].name)
    return tr("Human") if control == REMOTE else tr("Bot")


def player_cards(colour: int) -> list[Card[str]]:
    def draw(icon: str, ui: Ui, box: Rect) -> None:
        ui.sprite(box, f"icon/{icon}", 5, colour)

    return [
        Card(control, tr(player.name), partial(draw, player.icon), tr(player.about))
        for control, player in _PLAYERS.items()
    ]
