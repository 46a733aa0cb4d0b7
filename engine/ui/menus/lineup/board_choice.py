"""The choices that make a board, kept apart so that any one of them can be changed again."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from engine.content.maps.library import DEFAULT_MAP, open_map, open_playable_map, skirmish_maps
from engine.content.maps.problems import problems
from engine.content.unit_data import built_in_catalog, catalog_with
from engine.errors import InputError
from engine.play.lan.lobby import Board
from engine.play.lineup import Length, make_setup, with_budget, with_length
from engine.play.record import HUMAN, Seat
from engine.rules.model.catalog import STANDARD, Catalog
from engine.rules.model.gamemap import GameMap


@dataclass(frozen=True)
class BoardChoice:
    catalog: Catalog
    map: GameMap
    """As its author made it."""
    map_name: str | None = None
    """What opens it again under other rules. A generated map has none."""
    units: Path | None = None
    length: Length = Length.USUAL
    budget: int | None = None

    @classmethod
    def usual(cls) -> Self:
        catalog = built_in_catalog(STANDARD)
        return cls(catalog, open_playable_map(DEFAULT_MAP, catalog), DEFAULT_MAP)

    @classmethod
    def behind(cls, board: Board) -> Self:
        """The choices that give a board which was made elsewhere, as by the command line."""
        catalog, budget = board.catalog, board.map.camps[0].budget
        for name in skirmish_maps(catalog.rules):
            with suppress(InputError):
                own = open_map(name, catalog)
                asked = None if budget == own.camps[0].budget else budget
                for length in Length:
                    if (choice := cls(catalog, own, name, None, length, asked)).board == board:
                        return choice
        return cls(catalog, board.map)

    @cached_property
    def board(self) -> Board:
        """Raises InputError if the choices do not go together."""
        gamemap = self.map if self.map.objectives else with_length(self.map, self.length)
        return Board(with_budget(gamemap, self.catalog, self.budget), self.catalog)

    def under(self, rules: str, units: Path | None) -> Self:
        """The same map if the rules have it, and otherwise their first. Raises InputError."""
        catalog, name = catalog_with(units, rules), self.map_name
        if name in skirmish_maps(self.catalog.rules).keys() - skirmish_maps(rules).keys():
            name = DEFAULT_MAP
        gamemap = open_playable_map(name, catalog) if name else self.map
        make_setup(gamemap, catalog, [Seat(HUMAN)] * len(gamemap.camps))
        if found := problems(gamemap, catalog):
            raise InputError(f"{gamemap.title}: cannot be played: {found[0]}")
        return replace(self, catalog=catalog, map=gamemap, map_name=name, units=units)
