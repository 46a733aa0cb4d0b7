"""Nothing that a player sees or hears may depend on what their team cannot know."""

import random
from zlib import crc32

import pytest
from msgspec.structs import replace

from engine.grid.position import pack
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.session.table_session import TableSession
from engine.play.sources import Inbox
from engine.play.table import Table
from engine.rules.fog import witness
from engine.rules.model.commands import EndTurn
from engine.rules.model.status import Phase
from engine.rules.referee import apply
from engine.rules.serial.snapshot import restore, snapshot
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.handover import HandoverScreen
from tests.kit import STANDARD_CATALOG, Game, standard_game
from tests.play.recorded import played
from tests.rules.random_games import SOAK, Wild, games
from tests.rules.twins import twin, unseen_commands
from tests.ui.battles import opening
from tests.ui.players import FRAME, MinimapPlayer, MousePlayer


class Scripted:
    """Stands in for a bot, and takes a few frames over each command."""

    def __init__(self, side, commands):
        self._side, self._commands, self._polls = side, list(commands), 0

    def poll(self, view, news):
        self._polls += 1
        due = view.status.side == self._side and self._commands and self._polls % 2 == 0
        return self._commands.pop(0) if due else None


class Recorder(MinimapPlayer):
    """Keeps the pixels, sounds and camera of every moment that it is asked to."""

    def __init__(self, record, state, script):
        seats = (Seat("human"), *[Seat("normal")] * (len(record.seats) - 1))
        match = Match.resume(replace(record, seats=seats, entries=[]), snapshot(state))
        table = Table(match, {0: Inbox(), 1: Scripted(1, script)})
        super().__init__(lambda app: BattleScreen(app, TableSession(table, app.platform.storage)))
        self.tape = []
        self.app.speaker.play = self.tape.append
        self.settle()

    def note(self):
        camera = self.battle.display.board.camera
        self.tape.append((crc32(self.picture()), tuple(camera.focus)))


def moments(name, teams, seed):
    """Points in one random game at which side 0 is to move, and side 1 is its enemy."""
    match = played(name, teams, seed, commands=0)
    state, players = restore(match.setup, match.snapshot()), Wild(match.setup, seed)
    found = {}
    while state.status.phase is not Phase.OVER and state.status.round < 9:
        status = state.status
        if status.phase is Phase.BATTLE and status.side == 0 and status.playing[1]:
            found.setdefault(status.round, state.copy())
        apply(state, players.command(state))
    return match.record, list(found.values())


def after_turn(state):
    state = state.copy()
    return state, witness(state.view(0), apply(state, EndTurn(state.status.side)))


def watch(record, state, script, seed):
    """Points at tiles with and without a unit chosen, then sits through the enemy's turn."""
    player, rng = Recorder(record, state, script), random.Random(seed)
    view = state.view(0)
    tiles = list(view.land.grid)
    fogged = [pos for pos in tiles if not view.sees(pos)] or tiles
    player.press("Danger zones", "Battle log")
    for pos in rng.sample(fogged, min(len(fogged), 4)):
        player.point(pos)
        player.note()
    unit = rng.choice([unit for unit in view.units.values() if unit.side == 0])
    player.choose(unit.pos)
    near = view.land.grid.positions(view.land.grid.spread(view.land.grid.bit(unit.pos), 6))
    for pos in rng.sample([pos for pos in near if not view.unit_at(pos)], 4):
        player.choose(pos)
        player.note()
        player.back()
    player.carry_out(EndTurn(0))
    for frame in range(75):
        player.wait(FRAME)
        # The result lifts the fog, so from there on twins may differ.
        if player.top is not player.battle:
            break
        player.tape.append(player.battle.display.view.status)
        if frame % 15 == 0:
            player.note()
    return player.tape


@pytest.mark.parametrize(("name", "teams", "seed"), games(60 if SOAK else 0)[:: 1 if SOAK else 9])
def test_twin_matches_give_the_same_pixels_sounds_camera_and_pauses(name, teams, seed):
    rng, compared = random.Random(seed), 0
    record, states = moments(name, teams, seed)
    for state in rng.sample(states, len(states)):
        for _ in range(10 if SOAK or not compared else 0):
            other = twin(state, 0, rng)
            (quiet, news), (busy, other_news) = after_turn(state), after_turn(other)
            script = unseen_commands(busy, 0, rng, most=5)
            for command in script:
                apply(busy, command)
            # A hidden unit that takes a beacon is public, so such a twin is no twin.
            if (news, after_turn(quiet)[1]) == (other_news, after_turn(busy)[1]):
                tape = watch(record, state, [EndTurn(1)], seed)
                assert watch(record, other, [*script, EndTurn(1)], seed) == tape
                compared += 1
                break
    assert compared


@pytest.mark.parametrize("secret", ["decoy", "waiting", "charge"])
def test_an_enemys_secret_under_the_standard_rules_changes_nothing(secret):
    commanders = (STANDARD_CATALOG.commanders[0].name,) * 2
    game = standard_game("A . . s . . \n . . . . . . \n . . . . . g", commanders=commanders)
    plain = restore(game.match.setup, game.match.snapshot())
    other = plain.copy()
    if secret == "charge":
        other.charges[1] = plain.setup.commander(1).charge
    else:
        other.units[game.ids["s"]] = replace(game["s"], **{secret: True})
    tapes = []
    for state in (plain, other):
        player = Recorder(game.match.record, state, [])
        player.point(game.at("s"))
        player.note()
        player.choose(game.at("A"))
        player.choose(game.at("s"))
        player.note()
        tapes.append([*player.tape, *watch(game.match.record, state, [EndTurn(1)], 0)])
    assert tapes[0] == tapes[1]


def test_the_comparison_would_notice_a_leak():
    tapes = []
    for picture in ("G . . . . . . . . r", "G . . . . . . . . a"):
        match = Game(picture, fog=False).match
        tapes.append(watch(match.record, restore(match.setup, match.snapshot()), [EndTurn(1)], 0))
    assert tapes[0] != tapes[1]


def test_the_hand_over_shows_nothing_of_either_side():
    pictures = []
    for picture in ("G . . # . g", "A R . # s ."):
        player = MousePlayer(opening(Game(picture).match))
        player.settle()
        pictures.append([player.picture()])
        player.press("I am ready")
        player.settle()
        player.carry_out(EndTurn(0))
        player.settle()
        assert isinstance(player.top, HandoverScreen)
        player.move_to((5, 5))
        pictures[-1].append(player.picture())
    assert pictures[0] == pictures[1]


def test_in_hot_seat_each_player_has_their_own_view_and_camera():
    game = Game("G . . . . . . . . . . . g")
    player = MousePlayer(opening(game.match))
    player.settle()
    player.press("I am ready")
    player.settle()
    player.press("Turn the board")
    player.choose(pack(2, 0))
    player.carry_out(EndTurn(0))
    player.settle()
    player.press("I am ready")
    player.settle()
    display = player.battle.display
    assert (list(display.view.units), display.board.camera.projection.turn) == ([128], 0)
