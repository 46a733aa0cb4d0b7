"""Arranging a squad in its zone, before the one command that deploys it."""

import secrets
from collections.abc import Sequence

from engine.grid.position import Pos, distance, pack
from engine.render.colour.palette import Mode, side_colour
from engine.render.scene import Scene, Wash
from engine.render.scene_builder import resting
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.deployment import starting_units
from engine.rules.model.commands import MAX_SHUFFLE, Deploy, Placement
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.unit import Side, Unit
from engine.rules.model.world import View
from engine.ui.battle.orders.highlights import CHOSEN, RANGE


class SquadPlacement:
    def __init__(self, view: View, side: Side, squad: Sequence[str]) -> None:
        self.side = side
        self.held: int | None = None
        """Which of the squad has been picked up."""
        self._view = view
        self._squad = squad
        # Not from the seed, which every LAN peer holds. It keeps ids from giving decoys away.
        self._shuffle = 1 + secrets.randbelow(MAX_SHUFFLE) if view.land.has_decoys else 0
        camp, grid = view.setup.map.camps[side], view.land.grid
        middle = pack(grid.width // 2, grid.height // 2)
        free = set(camp.zone) - {post.pos for post in camp.posts}
        self._zone = sorted(
            (
                pos
                for pos in free
                if all(view.land.can_stand(view.land.classes[kind], pos) for kind in squad)
            ),
            key=lambda pos: (distance(pos, middle), pos),
        )
        sturdiest = sorted(range(len(squad)), key=lambda n: -view.land.classes[squad[n]].hp)
        self.places = [self._zone[sturdiest.index(n)] for n in range(len(squad))]

    def command(self) -> Deploy:
        return Deploy(self.side, tuple(map(Placement, self._squad, self.places)), self._shuffle)

    def units(self) -> list[Unit]:
        return starting_units(self._view, self.side, self.command().placements)

    def click(self, pos: Pos) -> None:
        """Picks a unit up, or puts it down, changing places with any that is there."""
        there = self.places.index(pos) if pos in self.places else None
        if self.held is None:
            self.held = there
            return
        if pos not in self._zone:
            raise RefusedError(Refusal.OUTSIDE_ZONE)
        if there is not None:
            self.places[there] = self.places[self.held]
        self.places[self.held], self.held = pos, None

    def decorate(self, scene: Scene, cast: Cast, mode: Mode) -> None:
        grid = scene.land.grid
        for side, camp in enumerate(scene.land.map.camps[: len(cast.seats)]):
            theirs = Wash(side_colour(cast.colour(side), mode), fill=90)
            scene.washes.append((grid.bits(camp.zone), RANGE if side == self.side else theirs))
        if self.held is not None:
            scene.washes.append((grid.bit(self.places[self.held]), CHOSEN))
        scene.figures += [resting(self._view, cast, unit, scene.clock) for unit in self.units()]
