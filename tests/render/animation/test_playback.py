"""Blows have weight, unless motion is reduced."""

from engine.render.animation.playback import Playback
from engine.render.sprites.cast import Cast
from tests.kit import Game


def film(lively):
    """Every frame of a Guard's blow at a Scout to its east, and the Scout's fall."""
    game = Game("G s> . . . g")
    while game["s"].hp > 5:
        game.act("G", "strike", "s")
        game.end_turn()
    game.news(0)
    playback, frames = Playback(game.view(), Cast(game.match.setup)), []
    playback.choreography.is_lively = lively
    game.act("G", "strike", "s")
    playback.show(game.news(0))
    while playback.is_moving:
        playback.run(1 / 60)
        frames.append(playback.scene(0))
    return frames


def rings(frames):
    return [spark for frame in frames for spark in frame.sparks if "ring" in spark.sprite]


def test_a_blow_draws_back_and_lunges_and_a_kill_shakes_the_board():
    frames = film(lively=True)
    track = [frame.figures[0].place.x for frame in frames]
    assert min(track) < -0.1 < 0.3 < max(track)
    assert track.index(min(track)) < track.index(max(track))
    assert any(frame.shake != (0, 0) for frame in frames)
    assert rings(frames)


def test_with_reduced_motion_nothing_lunges_or_shakes():
    frames = film(lively=False)
    assert {(frame.figures[0].place.x, frame.shake) for frame in frames} == {(0, (0, 0))}
    assert not rings(frames)
