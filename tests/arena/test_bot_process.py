import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.ai.hint import next_order
from engine.ai.registry import find_bot
from engine.arena.game import GameOptions, play
from engine.arena.schedule import Fixture
from engine.cli.match_flags import MatchFlags
from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.grid.position import pack
from engine.play.bots import process_source
from engine.play.bots.check import check_bot
from engine.play.bots.hint import Hint
from engine.play.bots.process_source import Fault, RemoteBotSource, remote_bot_source, seat_request
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import Table, seat_source
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Resign
from engine.rules.model.gamemap import Minefield
from engine.rules.model.setup import Setup
from engine.rules.rng import derive_seed
from tests.ai.boards import board, source

BOTS = Path(__file__).with_name("user_bots.py")


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(process_source, "DEFAULT_TIMEOUT", 600)


def begin(*names):
    catalog = built_in_catalog(CLASSIC)
    gamemap = replace(generate(14, 14, 2, len(names), catalog), round_limit=5)
    setup = Setup(gamemap, catalog, tuple(range(len(names))))
    return Match.begin(setup, 3, [Seat(name) for name in names])


def finish(match, sources):
    table = Table(match, sources)
    while not match.is_over:
        if not table.tick():
            time.sleep(0.001)


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_bot_plays_the_same_in_its_own_process(name):
    field = Minefield(tuple(pack(x, 0) for x in range(3, 8)), 2)
    text = "G....%.....a S..*...*...p"
    here, there = (board(text, fog=True, minefields=(field,), round_limit=3) for _ in range(2))
    finish(here, {0: source(here, "rush", 0), 1: source(here, name, 1, derive_seed(0, 1))})
    with closing(RemoteBotSource(seat_request(there, 1, name))) as remote:
        finish(there, {0: source(there, "rush", 0), 1: remote})
    assert remote.forfeit is None
    assert there.record.entries == here.record.entries


@pytest.mark.parametrize(
    ("bot", "fault", "detail"),
    [
        ("Raises", Fault.ERROR, "user_bots.py, line"),
        ("Exits", Fault.ERROR, "SystemExit"),
        ("Dies", Fault.ERROR, "ended its own process"),
        ("Forgets", Fault.ERROR, "NoneType, which is not a command"),
        ("Garbles", Fault.ERROR, "malformed"),
        ("Teleports", Fault.ILLEGAL, "illegal Move: A path starts"),
        ("Usurps", Fault.ILLEGAL, "illegal EndTurn"),
        ("Filibusters", Fault.ILLEGAL, "commands in one turn"),
    ],
)
def test_a_faulty_bot_resigns_and_says_why(bot, fault, detail):
    match = begin(f"{BOTS}:{bot}", "random")
    with closing(remote_bot_source(match, 0)) as remote:
        finish(match, {0: remote, 1: seat_source(match, 1)})
    assert match.record.entries[-1].command == Resign(0)
    assert remote.fault is fault
    assert detail in remote.forfeit


def test_polling_a_stuck_bot_returns_at_once():
    match = begin(f"{BOTS}:Hangs", "random")
    with closing(remote_bot_source(match, 0)) as remote:
        while not remote.loaded:
            assert remote.poll(match.view(0), []) is None
            time.sleep(0.01)
        assert remote.poll(match.view(0), []) is None
        assert remote.forfeit is None


def test_a_hint_is_what_hard_would_do():
    view = board("G..g~ ....~ ####~ g...~").view(0)
    with closing(Hint(view, 0)) as hint:
        while (commands := hint.poll()) is None:
            time.sleep(0.01)
    assert commands == next_order(find_bot("hard")(0, 0), view)


def test_there_is_no_hint_out_of_turn():
    assert Hint(board("G.g").view(1), 1).poll() == ()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (f"{BOTS}:Missing", "has no class 'Missing'"),
        (f"{BOTS}:Path", "not a subclass"),
        (f"{BOTS}:Unfinished", "no `choose`"),
        ("no_such_module:Bot", "No module named"),
        ("x" * 501, "at most 500"),
    ],
    ids=["missing", "not a bot", "abstract", "no module", "long"],
)
def test_a_name_that_is_not_a_bot_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        check_bot(name, 600)


def test_a_syntax_error_names_its_line(tmp_path):
    (tmp_path / "slip.py").write_text("\nclass Bot(\n")
    with pytest.raises(InputError, match=r"SyntaxError.*slip\.py, line 2"):
        check_bot(f"{tmp_path / 'slip.py'}:Bot", 600)


def test_an_import_that_ends_its_process_is_refused(tmp_path):
    (tmp_path / "quits.py").write_text("import os\nos._exit(0)\n")
    with pytest.raises(InputError, match="its import ended its own process"):
        check_bot(f"{tmp_path / 'quits.py'}:Bot", 600)


@pytest.fixture
def stuck(tmp_path, monkeypatch):
    monkeypatch.setattr(process_source, "LEAST_LOADING", 0)
    (tmp_path / "stuck.py").write_text("import time\nwhile True:\n    time.sleep(1)\n")
    return f"{tmp_path / 'stuck.py'}:Bot"


def test_an_import_that_hangs_is_a_bad_argument(stuck):
    with pytest.raises(InputError, match=r"import did not finish in 0\.3 s"):
        MatchFlags("abbey", f"{stuck},random", bot_timeout=0.1).line_up()


def test_an_import_that_hangs_only_once_the_run_is_on_forfeits_that_game(stuck):
    match = begin(stuck, "random")
    fixture = Fixture("test", match.setup, match.record.seats, (0, 1), 0)
    game, record = play(fixture, GameOptions(0.1, Path.cwd(), keep_records=False))
    assert (game.result.winner, game.result.reason) == (1, "forfeit: timeout")
    assert record
