"""Medals on screen: bronze, silver or gold, by the hardest level at which each was won."""

from pygame import Rect

from engine.content.campaign.story import Level
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

LEVELS = {Level.EASY: mark("Easy"), Level.NORMAL: mark("Normal"), Level.HARD: mark("Hard")}


def medal_sprite(level: Level | None, is_lost: bool = False) -> str:
    return "icon/medal_lost" if is_lost else f"icon/medal_{level or 'none'}"


def show_medal(
    ui: Ui, line: Rect, text: str, level: Level | None, note: str = "", is_lost: bool = False
) -> None:
    zoom = 3 if line.height > 52 else 2
    ui.sprite(medal := line.move_to(width=18 * zoom), medal_sprite(level, is_lost), zoom, 0)
    room = (
        line.right
        - medal.right
        - 8
        - (ui.text_width(note, theme.SMALL, bold=True) + 8 if note else 0)
    )
    lines = ui.lines(tr(text), room, 15)[:2]
    words = Rect(medal.right + 8, 0, room, 21 * len(lines)).move_to(centery=line.centery)
    ui.paragraph(words, tr(text), 15, theme.TEXT if level else theme.DIM)
    ui.text(line, note, theme.SMALL, theme.BAD if is_lost else theme.GOLD, "right", bold=True)
