import gc
import sys

from pygame import Rect, Surface

from engine.render.board.draw_list import DrawList
from engine.render.board.outlines import Outlines
from engine.render.board.projection import Projection
from engine.render.scene_builder import SceneBuilder
from engine.render.scenery.tile_cache import TileCache
from engine.render.sprites.cast import Cast
from engine.render.sprites.recolour import Paints
from tests.kit import Game


def test_finding_outlines_again_and_again_leaks_nothing():
    view, paints, frame = Game("G g").view(None), Paints(), Rect(-100, -100, 200, 200)
    scene = SceneBuilder(view, Cast(view.setup)).scene()
    draw_list = DrawList(paints, TileCache(paints, Projection(view.land)), frame, scene)

    def blocks_after(times):
        for _ in range(times):
            Outlines().draw(Surface(frame.size, depth=32), draw_list, [frame])
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(5)
    assert blocks_after(200) - before < 100
