import csv
import json
import socket
import time

import pytest

from engine.arena.game import GameOptions
from engine.arena.schedule import rotations
from engine.arena.workers import cluster_workers
from tests.net.field import line_up

TOURNAMENT = ("tournament", "--maps", "short.toml", "--json")


def test_reports_agree_and_keep_names_as_text(fogline):
    (fogline.folder / "=a&b.py").write_text((fogline.folder / "bots.py").read_text())
    bots = "--bots", "=a&b.py:Raises,random,normal"
    out, _ = fogline(*TOURNAMENT, *bots, "--games", 2, "--bot-timeout", 600, "--out", "out")
    standings, folder = json.loads(out)["standings"], fogline.folder / "out"
    assert [(row["bot"], row["games"], row["score"]) for row in standings] == [
        ("normal", 4, 1),
        ("random", 4, 0.5),
        ("=a&b.py:Raises", 4, 0),
    ]
    assert json.loads((folder / "results.json").read_text()) == json.loads(out)
    rows = list(csv.DictReader((folder / "standings.csv").read_text().splitlines()))
    assert [float(row["elo"]) for row in rows] == [row["elo"] for row in standings]
    assert rows[-1]["bot"] == "'=a&b.py:Raises"
    page = (folder / "report.html").read_text(encoding="utf-8")
    for text in ("=a&amp;b.py", "&lt;i&gt;Short", "&lt;b&gt;", "Cross-table", "<polyline"):
        assert text in page
    for markup in ("<i>", "<b>", "<script", "src=", "href="):
        assert markup not in page


def test_a_killed_tournament_resumes_to_the_same_result(fogline):
    arguments = *TOURNAMENT, "--bots", "bots.py:Gated,rush", "--games", 3, "--bot-timeout", 600
    (fogline.folder / "gate").touch()
    with fogline.start(*arguments, "--jobs", 1) as process:
        while not (fogline.folder / "waiting").exists():
            assert process.poll() is None
            time.sleep(0.05)
        process.kill()
        # The stuck bot shares this pipe, so reading to its end shows that it has gone too.
        process.communicate(timeout=600)
    (fogline.folder / "gate").unlink()
    resumed, err = fogline(*arguments, "--jobs", 1)
    assert "resumed: 1 of these games" in err
    afresh, err = fogline(*arguments, "--jobs", 1)
    assert "resumed" not in err
    assert resumed == afresh


def test_the_journal_outlives_a_torn_line_but_not_an_edit_to_the_bot(fogline):
    bots = "--bots", "bots.py:Gated,random", "--bot-timeout", 600
    arguments = *TOURNAMENT, *bots, "--games", 2, "--jobs", 1, "--out", "out"
    first, _ = fogline(*arguments)
    journal = fogline.folder / "out" / "journal.jsonl"
    journal.write_bytes(journal.read_bytes()[:-9])
    again, err = fogline(*arguments)
    assert again == first
    assert "resumed: 1 of" in err
    with (fogline.folder / "bots.py").open("a") as file:
        file.write("# edited\n")
    assert "resumed" not in fogline(*arguments)[1]


def test_a_dask_cluster_gives_the_same_results(fogline):
    distributed = pytest.importorskip("distributed")
    bots = "--bots", "normal,rush,bots.py:Gated", "--bot-timeout", 600
    arguments = *TOURNAMENT, *bots, "--games", 2
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=fogline.folder / "dask",
        memory_limit=0,
    ) as cluster:
        fogline(*arguments, "--scheduler", cluster.scheduler_address, "--out", "cluster")
    fogline(*arguments, "--jobs", 1, "--out", "alone")
    for name in ("games.csv", "results.json", "report.html"):
        there, here = (fogline.folder / folder / name for folder in ("cluster", "alone"))
        assert there.read_bytes() == here.read_bytes()


def test_a_worker_that_joins_late_is_given_games(tmp_path):
    distributed = pytest.importorskip("distributed")
    setup, seats = line_up("random,random", rounds=1)
    drawn = []

    def fixtures():
        for fixture in rotations("field", setup, seats, 30, 0):
            drawn.append(fixture)
            yield fixture

    with (
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=1,
            processes=False,
            protocol="tcp",
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            local_directory=tmp_path,
        ) as cluster,
        cluster_workers(cluster.scheduler_address) as workers,
    ):
        games = workers(fixtures(), GameOptions(600, tmp_path, keep_records=False))
        next(games)
        alone = len(drawn)
        cluster.scale(3)
        cluster.wait_for_workers(3)
        next(games)
        assert len(drawn) - 1 == 3 * alone
        assert len(list(games)) == 28


def test_a_tournament_needs_no_writable_home(fogline, home):
    home.write_text("a file, where a folder should be")
    out, err = fogline(*TOURNAMENT, "--bots", "random,rush", "--games", 2, "--jobs", 1, "--json")
    assert json.loads(out)["played"] == 2
    assert "cannot be written" in err


def test_a_scheduler_that_is_not_there_is_a_plain_failure(fogline):
    pytest.importorskip("distributed")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        _, err = fogline(*TOURNAMENT, "--bots", "easy,rush", "--scheduler", address, status=1)
    assert "no Dask scheduler answers" in err
    _, err = fogline(*TOURNAMENT, "--bots", "easy,rush", "--scheduler", "127.0.0.1:x", status=2)
    assert "not a scheduler's address" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--bots", "normal"), "2 to 32 bots"),
        (("--bots", "easy,rush,camp", "--sprt", "0,5"), "two bots"),
        (("--bots", "easy,rush,camp", "--games", 50_000), "the limit is 100000"),
    ],
)
def test_bad_arguments_are_named(fogline, arguments, cause):
    assert cause in fogline(*TOURNAMENT, *arguments, status=2)[1]
