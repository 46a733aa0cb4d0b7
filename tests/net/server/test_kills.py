"""A server that is killed under load keeps every command that it acknowledged."""

import asyncio
from contextlib import closing, suppress
from random import Random

from websockets.exceptions import WebSocketException

from net.server.store import Store
from tests.net.field import SOAK
from tests.net.server.scripted import ScriptedMatch

KILLS, MATCHES, SCRIPTS = (100, 20, 12) if SOAK else (2, 4, 1)


async def play_on(server, url, matches, slot):
    """On a busy machine a call can time out while the server lives, and is then made again."""
    while server.process.poll() is None:
        with suppress(WebSocketException, OSError, EOFError):
            match = matches[slot]
            kept = await match.enter(url)
            # One more may have been stored just before the kill, with no time to say so.
            assert match.acknowledged <= kept <= match.acknowledged + 1
            match.acknowledged = kept
            while not match.is_over:
                await match.play_next()
            await match.leave()
            matches.append(match)
            matches[slot] = ScriptedMatch(slot % SCRIPTS)


async def load_and_kill(server, matches, commands):
    url, goal = f"ws://127.0.0.1:{server.port()}", commands + sum(m.acknowledged for m in matches)
    players = [asyncio.create_task(play_on(server, url, matches, slot)) for slot in range(MATCHES)]
    while sum(m.acknowledged for m in matches) < goal and not any(p.done() for p in players):
        await asyncio.sleep(0.003)
    was_running = server.process.poll() is None
    server.kill()
    await asyncio.gather(*players)
    assert was_running, server.errors


def test_no_acknowledged_command_is_lost(fogline, tmp_path):
    rng, matches = Random(1), [ScriptedMatch(slot % SCRIPTS) for slot in range(MATCHES)]
    for _ in range(KILLS):
        server = fogline.run("serve", "--port", 0, "--data", tmp_path / "data")
        asyncio.run(load_and_kill(server, matches, rng.randrange(5, 15 * MATCHES)))
        assert "Traceback" not in server.errors
    with closing(Store(tmp_path / "data")) as store:
        assert store.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for match in (match for match in matches if match.game):
            assert len(store.load(match.game).entries) >= match.acknowledged
    print(f"{sum(m.acknowledged for m in matches)} commands in {len(matches)} matches")
