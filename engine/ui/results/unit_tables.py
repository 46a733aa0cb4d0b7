"""What each unit did, as a table for each team."""

from pygame import Rect

from engine.play.tally import Tally, UnitTally
from engine.render.sprites.cast import Cast
from engine.rules.model.unit import Team
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.i18n.translate import Plural, mark, tr
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import pager
from engine.ui.toolkit.widgets import Ui

_ROWS, _ABREAST = 7, 2
_COLUMNS = {
    "damage": mark("Damage"),
    "kills": mark("Kills"),
    "spotted": mark("Spotted"),
    "healed": mark("Healed"),
}
_COLUMN = 68


class UnitTables:
    """The winners come first, and in each team those who did the most harm."""

    def __init__(self, tally: Tally, cast: Cast, final: View) -> None:
        self._cast = cast
        self._final = final
        self._page = 0
        everyone = sorted(tally.units.values(), key=lambda one: -one.damage)
        self._best = {
            field: max((getattr(one, field) for one in everyone), default=0) for field in _COLUMNS
        }
        outcome, teams = final.status.outcome, final.setup.teams
        winners = {teams[side] for side in outcome.winners} if outcome else set()
        self._members = {
            team: [one for one in everyone if final.team_of(one.unit) == team]
            for team in sorted(set(teams), key=lambda team: (team not in winners, team))
        }
        longest = max(1, *map(len, self._members.values()))
        self._tables = [
            (team, members[first : first + _ROWS])
            for first in range(0, longest, _ROWS)
            for team, members in self._members.items()
            if members[first:] or not first
        ]

    def show(self, ui: Ui, room: Rect, turner: Rect) -> None:
        """`turner` is the place for turning pages."""
        self._page = pager(ui, turner, self._page, len(self._tables), _ABREAST)
        shown = self._tables[self._page * _ABREAST :]
        for (team, members), box in zip(shown, columns(room, _ABREAST, 10), strict=False):
            ui.plate(box, theme.WELL, theme.RAISED, bevel=False)
            inside = box.inflate(-20, -10)
            self._show_head(ui, inside.move_to(height=40), team)
            lines = rows(inside.move(0, 42), (inside.height - 42) // _ROWS, 0, _ROWS)
            for one, line in zip(members, lines, strict=False):
                self._show_unit(ui, line, one)

    def _show_head(self, ui: Ui, line: Rect, team: Team) -> None:
        colour, members = self._cast.team_colour(team), self._members[team]
        standing = sum(not one.has_fallen for one in members)
        facts = [tr("{left} of {all} standing", left=standing, all=len(members))]
        if not self._final.setup.map.objectives:
            facts.insert(
                0, tr(Plural("{score} point", "{score} points"), score=self._final.score(team))
            )
        ui.sprite(line.move_to(width=40), f"emblem/{colour}", 3, colour)
        words = Rect(line.x + 48, line.y, line.width - 48 - _COLUMN * len(_COLUMNS), 24)
        ui.text(words, names.team_name(self._cast, team), 20, bold=True)
        ui.text(words.move(0, 18), "  ·  ".join(facts), 12, theme.DIM)
        for label, cell in zip(_COLUMNS.values(), _cells(line), strict=True):
            ui.text(cell.move(0, 10), tr(label), 12, theme.DIM, "centre")

    def _show_unit(self, ui: Ui, line: Rect, one: UnitTally) -> None:
        recruit, colour = self._cast.recruit(one.unit), self._cast.colour(one.unit.side)
        ui.fill(line.move_to(height=1), theme.RAISED, 150)
        face = Rect(line.x, line.y + 1, 40, line.height - 1)
        show_face(ui, face, self._final.setup.catalog, recruit, colour)
        if one.has_fallen:
            ui.fill(face, theme.WELL, 150)
            ui.sprite(Rect(face.right - 14, face.bottom - 17, 16, 16), "icon/skull", 1, 0)
        words = Rect(line.x + 48, line.y, line.width - 48 - _COLUMN * len(_COLUMNS), line.height)
        name = names.own_name(self._cast, one.unit) or names.title(one.unit.kind)
        ui.text(words, name, 15, theme.FAINT if one.has_fallen else theme.TEXT)
        for field, cell in zip(_COLUMNS, _cells(line), strict=True):
            count = getattr(one, field)
            ink = theme.GOLD if count == self._best[field] else theme.TEXT
            figure = str(count) if count else "·"
            ui.text(cell, figure, 20, ink if count else theme.FAINT, "centre", bold=True)


def _cells(line: Rect) -> list[Rect]:
    return columns(line.move_to(width=_COLUMN * len(_COLUMNS), right=line.right), len(_COLUMNS), 0)
