"""Playing on a server, through the client that the window uses."""

import pytest

from engine.errors import FoglineError
from engine.play.lan.interface import Connection
from engine.play.online import MatchStage, Standing
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn, Resign
from engine.rules.model.status import Ending, Phase
from net.protocol import messages as msg
from net.server import live_match
from net.server.store import FILE_NAME
from tests.net.bench import token_of
from tests.net.server.serving import Person

DAY = 24 * 3600


def said(room):
    return [str(line) for line in room.state.lines]


def leave(server, *rooms):
    for room in rooms:
        room.close()
    server.until(lambda: not server.front.hub.live)


def let_pass(monkeypatch, seconds):
    monkeypatch.setattr(live_match, "_EPOCH", live_match._EPOCH + seconds)


def test_a_correspondence_match_goes_on_through_restarts_with_nobody_there_at_once(server):
    game = server.create(clock=DAY)
    assert [m.standing for m in server.listing("Ann").mine] == [Standing.UNSEATED]
    leave(server, server.enter("Ann", game))
    room = server.enter("Bob", game)
    server.deploy(server.session(room))
    room.say("Your move")
    server.until(lambda: "Bob: Your move" in said(room))
    for name, side in ("Ann", 0), ("Bob", 1), ("Ann", 0):
        leave(server, room)
        server.stop()
        server.start()
        (listed,) = server.listing(name).mine
        assert listed.standing is Standing.TO_MOVE
        assert DAY - 600 < listed.seconds_left <= DAY
        session = server.session(room := server.enter(name, game))
        unread = session.seen_events(side)
        session.pump()
        if session.status.phase is Phase.DEPLOY:
            server.deploy(session)
        assert ev.TurnBegan(side, session.status.round) in unread.pull()
        assert said(room).count("Bob: Your move") == 1
        server.play(session, EndTurn(side))
    assert server.listing("Ann").mine[0].standing is Standing.WAITING


def test_players_who_stay_are_brought_back_after_a_restart(server):
    _, rooms, (ann, bob) = server.duel()
    server.stop()
    server.until(lambda: rooms[0].state.connection is Connection.RECONNECTING)
    assert rooms[0].state.trouble
    ann.send(EndTurn(0))
    server.start()
    server.until(lambda: not bob.pump() and bob.status.side == 1)


def test_a_long_clock_runs_while_the_server_is_down_and_a_live_one_does_not(server, monkeypatch):
    _, slow, _ = server.duel(clock=DAY)
    _, quick, _ = server.duel(("Cy", "Di"), clock=60)
    leave(server, *slow, *quick)
    server.stop()
    let_pass(monkeypatch, DAY + 1)
    server.start()
    server.until(lambda: server.listing("Bob").mine[0].standing is Standing.TO_MOVE)
    listed = server.until(lambda: (m := server.listing("Cy").mine[0]).seconds_left and m)
    assert (listed.standing, listed.round) == (Standing.TO_MOVE, 1)


def test_whoever_misses_three_turns_resigns(server, monkeypatch):
    game, rooms, _ = server.duel(clock=DAY)
    for _ in range(3):
        leave(server, *rooms)
        let_pass(monkeypatch, DAY + 1)
        bob = server.session(room := server.enter("Bob", game))
        rooms = [room]
        bob.pump()
        if bob.status.phase is not Phase.OVER:
            server.play(bob, EndTurn(1))
    assert (bob.status.round, bob.status.outcome.reason) == (3, Ending.RESIGN)
    assert server.listing("Ann").mine[0].standing is Standing.LOST


def test_nobody_can_act_for_or_look_through_another_seat(server):
    game, (ann, _), _ = server.duel()
    namesake = server.enter(Person("Bob", owner="Mallory"), game)
    assert "the match has begun" in namesake.state.trouble
    spy = server.enter("Ann", game, watch=True)
    ann.guest.send(msg.Ack(1, bytes(8)))
    spy.guest.send(msg.Share(True))
    spy.guest.send(msg.Propose(999, Resign(1)))
    ann.guest.send(msg.Propose(999, Resign(1)))
    server.until(lambda: all(room.state.connection is Connection.ENDED for room in (spy, ann)))
    assert all("a seat that is not its own" in room.state.trouble for room in (spy, ann))
    assert not spy.has_match
    assert (ann.guest.sealed.replica.known.team, ann.table) == (0, None)
    assert server.listing("Bob").mine[0].stage is MatchStage.PLAYING
    server.stop()
    assert token_of("Ann") not in (server.folder / FILE_NAME).read_bytes()


def test_a_rematch_is_a_new_match_and_the_old_one_can_still_be_watched(server):
    game, rooms, (ann, _) = server.duel()
    server.play(ann, Resign(0))
    for room in rooms:
        room.rematch()
        server.until(lambda room=room: not room.state.invite.endswith(game.hex()))
        server.get_ready(room)
    assert "Ann asks for a rematch." in said(rooms[1])
    assert [server.session(room).status.phase for room in rooms] == [Phase.DEPLOY] * 2
    assert [m.standing for m in server.listing("Bob").mine] == [Standing.TO_MOVE, Standing.WON]
    watcher = server.enter("Wes", game, watch=True)
    assert server.until(lambda: watcher.finished).record.entries[-1].command == Resign(0)


def test_people_and_bots_are_rated_apart_and_only_in_fair_matches(server):
    for options in {}, {"map": "millford", "seed": 1}, {"map": "millford"}:
        game = server.create(**options)
        server.enter(Person("Ann", "easy"), game)
        bob = server.session(server.enter("Bob", game))
        server.deploy(bob)
        server.until(lambda bob=bob: not bob.pump() and bob.status.round)
        server.play(bob, Resign(1))
    listing = server.listing("Bob")
    assert [m.is_rated for m in listing.mine] == [True, False, False]
    loser, winner = sorted(listing.ratings, key=lambda player: player.rating)
    assert (winner.name, winner.bot, winner.matches, winner.wins) == ("Ann (bot)", "easy", 1, 1)
    assert (loser.name, loser.bot, loser.place, loser.is_yours) == ("Bob", "", 1, True)


def test_two_bots_of_one_owner_can_meet_but_are_not_rated(server):
    game = server.create(map="millford")
    rooms = [server.enter(Person("Ann", bot), game) for bot in ("easy", "rush")]
    assert [room.state.sides for room in rooms] == [(0,), (1,)]
    assert not server.listing("Ann").mine[0].is_rated


def test_a_seat_is_found_again_under_another_name(server):
    game, rooms, _ = server.duel()
    leave(server, *rooms)
    assert server.enter(Person("Robert", owner="Bob"), game).state.sides == (1,)


def test_open_matches_are_listed_until_they_fill_or_their_maker_cancels(server):
    server.create()
    full, cancelled = (server.create(listed=True) for _ in range(2))
    assert {m.game for m in server.listing("Bob").open} == {full, cancelled}
    server.enter("Cy", full)
    server.enter("Di", full, ready=False)
    waiting = server.enter("Cy", cancelled)
    with pytest.raises(FoglineError, match="only its maker can cancel"):
        Person("Cy").cancel(server.url, cancelled).result()
    assert len(Person("Ann").cancel(server.url, cancelled).result().mine) == 2
    server.until(lambda: waiting.state.trouble == "the match was cancelled")
    assert server.listing("Bob").open == ()
    assert "no such match" in server.enter("Bob", cancelled).state.trouble


def test_a_live_match_keeps_no_seat_for_someone_who_left_its_lobby(server):
    game = server.create(clock=60)
    leave(server, server.enter("Ann", game))
    assert server.listing("Ann").mine[0].players == ("", "")


def test_an_untouched_match_expires(server, monkeypatch):
    server.create()
    _, rooms, _ = server.duel()
    leave(server, *rooms)
    let_pass(monkeypatch, 31 * DAY)
    server.until(lambda: [m.stage for m in server.listing("Ann").mine] == [MatchStage.PLAYING])
