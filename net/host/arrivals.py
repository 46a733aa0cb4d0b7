"""Coming and going: finding each arrival a place, and keeping it while they are away."""

from dataclasses import replace

from msgspec import structs

from engine.play.lan.chat_lines import News
from engine.play.lan.lobby import LanMatch, Presence, Terms
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE
from net.host.catch_up import catch_up
from net.host.handshake import Newcomer
from net.host.hosted_game import HostedGame, Policy
from net.host.members import Member
from net.host.seating import Seating
from net.protocol import limits
from net.protocol.messages import BoardPreview, Hello, Parting
from net.protocol.text import safe_control
from net.protocol.tokens import new_game_id, new_secret


def reopen(saved: Match, policy: Policy, terms: Terms, now: float) -> HostedGame:
    """Hosts a saved match, with all its players away.

    A LAN save keeps each seat for its token, and its own terms but for a new clock or seal.
    In any other, every seat but a built-in bot's goes to whoever comes first.
    """
    seats, hosting = saved.record.seats, saved.hosting if isinstance(saved, LanMatch) else None
    if hosting and hosting.locked and not policy.password:
        # A private game stays private: only the tokens will open it.
        policy = replace(policy, password=new_secret().hex())
    if hosting:
        clock, sealed = terms.clock or hosting.terms.clock, terms.sealed or hosting.terms.sealed
        terms = structs.replace(hosting.terms, clock=clock, sealed=sealed)
    seating = Seating(saved.setup, seats, terms)
    game = HostedGame(hosting.game if hosting else new_game_id(), seating, policy, now)
    claims = hosting.claims if hosting else [None] * len(seats)
    for side, (place, seat, claim) in enumerate(zip(seating.places, seats, claims, strict=False)):
        if claim or safe_control(seat.control) == REMOTE:
            place.control, place.player, place.claim = REMOTE, safe_control(seat.control), claim
            place.name, place.presence = seat.name or f"Seat {side + 1}", Presence.AWAY
        if claim and claim not in game.members.by_claim:
            game.members.enrol(claim, place.name).away_since = now
    salt = hosting.salt if hosting else b""
    game.open_table(LanMatch.resume(saved.record, saved.snapshot()), salt)
    return game


def admit(game: HostedGame, arrival: Newcomer) -> None:
    link, hello, claim, is_owner, rules = arrival
    if rules < game.seating.rules_version:
        link.close("the host has just changed the rules", Parting.BUSY)
        return
    member = game.members.by_claim.get(claim)
    news = News.RETURNED
    if member is None:
        if not is_owner and (reason := _objection(game, hello)):
            link.close(reason)
            return
        member = game.members.enrol(claim, hello.name)
        member.is_owner = is_owner
        news = News.JOINED if _find_seats(game, member, hello) else News.WATCHING
    elif member.link:
        # Most likely the guest noticed that its connection was dead before the host did.
        member.link.close("this seat was taken up from another connection")
    member.link, member.roster, member.is_owner, member.has_left = link, None, is_owner, False
    member.rules = rules
    for side in game.seating.sides_of(member.claim):
        place = game.seating.places[side]
        place.presence, place.control = Presence.HERE, HUMAN if is_owner else REMOTE
        if game.sequencer:
            game.sequencer.release(side)
    game.publish()
    if not game.sequencer or game.is_sealed_from(member):
        member.send(BoardPreview(game.seating.board))
    else:
        catch_up(member, game.sequencer, hello.progress)
    game.members.announce(news, member.name)


def part(game: HostedGame, member: Member, now: float, news: News, reason: str = "") -> None:
    """A seat in a match is kept. One in the lobby is freed at once, so it holds no ghost."""
    member.link, member.latency, member.away_since = None, None, now
    member.fetched = None
    member.has_left = news is not News.LOST
    sides = game.seating.sides_of(member.claim)
    if not (game.sequencer or game.holds_seat(member)) or (member.has_left and not sides):
        game.forget(member)
    else:
        for side in sides:
            game.seating.places[side].presence = Presence.AWAY
    game.members.announce(news, member.name, reason)
    game.publish()


def _objection(game: HostedGame, hello: Hello) -> str | None:
    if hello.control is not None:
        if game.seating.free_sides():
            return None
        hint = ", but you can watch" if game.seating.terms.spectators else ""
        return f"the match has begun{hint}" if game.sequencer else f"every seat is taken{hint}"
    if not game.seating.terms.spectators:
        return "this game does not admit spectators"
    watching = game.members.spectators()
    if len(watching) < limits.SPECTATORS:
        return None
    for member in watching:
        if not member.link:
            game.forget(member)
            return None
    return f"this game has its limit of {limits.SPECTATORS} spectators"


def _find_seats(game: HostedGame, member: Member, hello: Hello) -> bool:
    seating = game.seating
    if hello.control is None:
        return False
    if member.is_owner and not game.sequencer:
        sides = [side for side, place in enumerate(seating.places) if place.control == HUMAN]
    else:
        sides = seating.free_sides()[:1]
    for side in sides:
        place = seating.places[side]
        game.seat(member, place, safe_control(hello.control))
        if hello.squad and not game.sequencer:
            seating.arrange(side, place.team, place.colour, hello.squad, place.commander)
    return bool(sides)
