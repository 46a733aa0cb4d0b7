"""Gauges, mine numbers and flags: drawn over the board, each clear of faces and of the others."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from engine.grid.position import Pos, unpack
from engine.render.board.draw_list import DrawList
from engine.render.colour.palette import Light
from engine.render.scene import Scene
from engine.render.sprites.gauges import gauge_stamp
from engine.render.sprites.recolour import Paints, Stamp
from engine.render.sprites.unit_sprites import known_look

_Offset = tuple[int, int]
_Box = tuple[int, int, int, int]

# Where each may go from its tile's centre, best first. All of these are on the tile.
_UNDERFOOT = tuple((dx, dy) for dy in (7, 5, 3, 1, -1) for dx in (0, -3, 3, -6, 6))
_IN_THE_MIDDLE = ((0, 0), (0, -4), (-8, -1), (8, -1), (-13, 0), (13, 0), (0, 4))
_BESIDE_A_UNIT = ((-15, -3), (15, -3), (-13, -6), (13, -6), (-18, 0), (18, 0))
_FACE, _BODY = Rect(-6, -21, 12, 9), Rect(-6, -28, 12, 26)
_HIGH_FACES = {"rider": -6, "kite": -4}


class Label(NamedTuple):
    stamp: Stamp
    """Placed on the whole board's picture."""
    tile: Pos

    def covers(self, point: tuple[int, int]) -> bool:
        image, x, y = self.stamp
        return image.get_rect(x=x, y=y).collidepoint(point)


def labels(paints: Paints, draw_list: DrawList, scene: Scene) -> list[Label]:
    """From the bottom up. Room is found as if every unit stood still, so that none jitters."""
    projection = draw_list.projection
    wanted: list[tuple[Stamp, Pos, tuple[int, int], tuple[_Offset, ...]]] = []
    faces, bodies, occupied = [], [], set()
    for figure, _, _, feet in draw_list.posed:
        if figure.gauge:
            pos, look = figure.tiles[-1], known_look(paints, figure.look)
            facing, centre = projection.shown(figure.facing), projection.centre(pos)
            plate = gauge_stamp(
                paints.atlas, figure.gauge, look, figure.colour, facing, paints.mode
            )
            wanted.append((plate, pos, feet if len(figure.tiles) > 1 else centre, _UNDERFOOT))
            faces.append(_box(_FACE.move(centre).move(0, _HIGH_FACES.get(look, 0))))
            bodies.append(_box(_BODY.move(centre)))
            occupied.add(pos)
    for pos, items in scene.labels.items():
        for item in items if draw_list.is_near(unpack(pos)) else ():
            spots = _BESIDE_A_UNIT if pos in occupied else _IN_THE_MIDDLE
            wanted.append((draw_list.stamp(item, Light.DAY), pos, projection.centre(pos), spots))
    requests = tuple(
        (_box(image.get_rect(x=dx, y=dy).move(projection.centre(pos))), spots)
        for (image, dx, dy), pos, _, spots in wanted
    )
    offsets = _find_room(requests, tuple(faces), tuple(bodies))
    return [
        Label(stamp.at(x + dx, y + dy), pos)
        for (stamp, pos, (x, y), _), (dx, dy) in zip(wanted, offsets, strict=True)
    ][::-1]


@lru_cache(maxsize=4)
def _find_room(
    requests: tuple[tuple[_Box, tuple[_Offset, ...]], ...],
    faces: tuple[_Box, ...],
    bodies: tuple[_Box, ...],
) -> list[_Offset]:
    """Each in turn takes its least crowded spot. A second pass lets the first make way."""
    chosen = [spots[0] for _, spots in requests]
    boxes = [Rect(box).move(spots[0]) for box, spots in requests]
    for number, (box, spots) in [*enumerate(requests)] * 2:
        others = boxes[:number] + boxes[number + 1 :]
        shunned: list[tuple[Sequence[Rect | _Box], int]] = [
            (others, 12),
            (faces, 8),
            (() if spots is _UNDERFOOT else bodies, 1),
        ]
        near = Rect(box).inflate(40, 24)
        crowd = [(Rect(each[i]), cost) for each, cost in shunned for i in near.collidelistall(each)]
        if crowd:
            chosen[number] = _least_crowded(Rect(box), spots, crowd)
            boxes[number] = Rect(box).move(chosen[number])
    return chosen


def _least_crowded(box: Rect, spots: tuple[_Offset, ...], crowd: list[tuple[Rect, int]]) -> _Offset:
    best, least = spots[0], None
    for spot in spots:
        overlaps = ((box.move(spot).clip(other), cost) for other, cost in crowd)
        total = sum(part.width * part.height * cost for part, cost in overlaps)
        if least is None or total < least:
            best, least = spot, total
        if not total:
            break
    return best


def _box(rect: Rect) -> _Box:
    return rect.x, rect.y, rect.width, rect.height
