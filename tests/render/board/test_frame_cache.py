"""A painter keeps its last picture and mends it. That must never show."""

import random

import pygame
import pytest

from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.grid.position import pack
from engine.play.lineup import make_setup
from engine.play.match import Feed, Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.render.animation.playback import Playback
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.colour.palette import Hour
from engine.render.scene_builder import SceneBuilder, stage_ground
from engine.render.scenery.sky import paint_sky
from engine.render.sprites.cast import Cast
from engine.render.sprites.recolour import Paints
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.land import Land
from engine.rules.model.status import Phase
from engine.ui.editor.terrain_edits import with_heights, with_terrain

SIZE = 280, 180


def alike(one, other):
    return pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


def watched(seed):
    """The playback of a match between bots, a moment at a time."""
    catalog, seats = built_in_catalog(CLASSIC), [Seat("rush")] * 2
    match = Match.begin(make_setup(generate(20, 20, seed, 2, catalog), catalog, seats), seed, seats)
    table = local_table(match)
    while match.status.phase is Phase.DEPLOY or match.status.round < 2:
        table.tick()
    feed, playback = Feed(match, 0), Playback(match.view(0), Cast(match.setup))
    while playback.is_busy or table.tick():
        playback.show(feed.pull())
        playback.run(0.09)
        yield playback


@pytest.mark.parametrize("seed", [1, 2])
def test_a_mended_picture_is_the_same_as_a_new_one(seed):
    rng, paints, camera = random.Random(seed), Paints(), None
    mender, drawer = BoardPainter(paints), BoardPainter(paints)
    for frame, playback in zip(range(200), watched(seed), strict=False):
        camera = camera or Camera(playback.view.land, SIZE, zoom=1)
        if playback.choreography.focus is not None:
            camera.reveal(playback.choreography.focus)
        camera.glide(0.03)
        camera.pan(*rng.choice([(0, 0), (rng.randint(-9, 9), rng.randint(-9, 9))]))
        if frame % 70 == 69:
            camera.turn_by(1)
        paints.hour = Hour.DAY if frame < 180 else Hour.DUSK
        scene = playback.scene(frame / 100)
        scene.cursor = camera.pick((90, 90))
        mended, fresh = pygame.Surface(SIZE, depth=32), paint_sky(SIZE, paints.mode)
        mender.paint(mended, camera, scene)
        drawer.draw(fresh, camera.projection, camera.frame, scene)
        assert alike(mended, fresh), frame


@pytest.mark.parametrize("turn", [0, 1])
def test_an_edited_board_looks_as_it_would_if_opened_anew(turn):
    rng, paints, catalog = random.Random(turn), Paints(), built_in_catalog(CLASSIC)
    gamemap, painter = generate(11, 10, 1, 2, catalog), BoardPainter(paints)
    for _ in range(20):
        pos = pack(rng.randrange(11), rng.randrange(10))
        gamemap = with_terrain(gamemap, {pos: rng.choice(catalog.terrain).name})
        gamemap = with_heights(gamemap, {pos ^ 1: rng.randrange(4)})
        scene = stage_ground(Land(gamemap, catalog))
        camera = Camera(scene.land, (520, 340), zoom=1)
        camera.turn_by(turn)
        mended, fresh = (pygame.Surface(camera.size, depth=32) for _ in range(2))
        painter.paint(mended, camera, scene)
        BoardPainter(paints).paint(fresh, camera, scene)
        assert alike(mended, fresh)


def test_a_kept_scene_follows_its_view_and_is_the_callers_own():
    for frame, playback in zip(range(400), watched(3), strict=False):
        scene = playback.scene_builder.scene(frame // 20)
        assert scene == SceneBuilder(playback.view, Cast(playback.view.setup)).scene(scene.clock)
        scene.figures.clear()
        for pile in scene.uprights.values():
            pile.clear()
