"""What lies on the board for some rounds, seen by all: the blaze, fire, smoke and flares."""

from collections.abc import Sequence

from engine.grid.position import Pos, distance
from engine.render.board.projection import place_of
from engine.render.colour.palette import Light
from engine.render.scene import Item, Pattern, Scene, Spark, Wash, beat
from engine.rules.model.status import EffectKind

BURNS_NEXT = Wash((255, 96, 20), fill=255, edge=255, pattern=Pattern.CROSSES)
WATCHED = Wash((196, 120, 255), fill=255, edge=255, pattern=Pattern.EYES)
_AREAS = {
    EffectKind.FIRE: Wash((255, 96, 20), fill=70, edge=0),
    EffectKind.SMOKE: Wash((226, 226, 236), fill=110, edge=200),
    EffectKind.FLARE: Wash((255, 244, 170), fill=60, edge=255),
}
_FRAMES = 4


def stage_effect(scene: Scene, kind: EffectKind, tiles: Sequence[Pos]) -> None:
    scene.washes.append((scene.land.grid.bits(tiles), _AREAS[kind]))
    name, now = f"lasting/{kind.name.lower()}", beat(scene.clock)
    if kind is EffectKind.FLARE:
        middle = min(tiles, key=lambda pos: max(distance(pos, other) for other in tiles))
        scene.sparks.append(Spark(f"{name}/{now % _FRAMES}", place_of(scene.land, middle)))
        return
    for pos in tiles:
        scene.uprights[pos].append(Item(f"{name}/{(now + pos % 7) % _FRAMES}", light=Light.DAY))


def stage_next_blaze(scene: Scene, pos: Pos, rounds: int) -> None:
    """A tag over the beacon, with the rounds until it blazes."""
    scene.badges[pos].append(Item(f"blaze/next/{rounds}", None, Light.DAY, -9, -42))
