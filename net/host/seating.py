"""Who sits where, on which map and on what terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from engine.content.maps.problems import squad_problem
from engine.content.squad import Squad
from engine.errors import InputError
from engine.play.lan.lobby import CLOSED, Board, Chair, Presence, Terms
from engine.play.lineup import commander_choices, make_setup
from engine.play.record import BY_LOT, HUMAN, REMOTE, Seat
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Team


@dataclass
class HostedSeat:
    """A chair, and what only the host knows of it."""

    control: str
    team: Team
    colour: int
    squad: Squad | None = None
    commander: str = BY_LOT
    name: str = ""
    ready: bool = False
    presence: Presence = Presence.EMPTY
    shares: bool = False
    claim: bytes | None = None
    player: str = REMOTE
    """What the record calls the holder of the claim: `remote`, or a built-in bot's name."""

    @property
    def is_for_people(self) -> bool:
        return self.control in (HUMAN, REMOTE)

    @property
    def is_free(self) -> bool:
        return self.control == REMOTE and self.claim is None

    def chair(self) -> Chair:
        return Chair(*(getattr(self, name) for name in Chair.__struct_fields__))

    def seat(self) -> Seat:
        control = self.player if self.is_for_people else self.control
        return Seat(control, self.name, self.squad, self.colour, self.commander)

    def vacate(self) -> None:
        self.claim, self.name, self.presence = None, "", Presence.EMPTY
        self.ready = self.shares = False


class Seating:
    """There is always one place for each camp of the map."""

    def __init__(self, setup: Setup, seats: Sequence[Seat], terms: Terms) -> None:
        self.board = Board(setup.map, setup.catalog)
        self._board_version = setup.rules_version
        self.terms = replace(terms, fog=setup.fog)
        self.places = [
            HostedSeat(
                seat.control,
                team,
                side if seat.colour is None else seat.colour,
                seat.squad,
                seat.commander,
            )
            for side, (seat, team) in enumerate(zip(seats, setup.teams, strict=True))
        ]
        self._fit_places()

    @property
    def rules_version(self) -> int:
        """The version that a guest needs. Release 1 has only 1, and knows no sealed matches."""
        return max(self._board_version, 2) if self.terms.sealed else self._board_version

    @property
    def shared_team(self) -> Team | None:
        """Whose view the spectators of a sealed match may have: one whose people all agree.

        A team of bots has nobody to ask, so it is shared only if the host names it.
        """
        places, named = self._open_places(), self.terms.watched
        people = [place for place in places if place.is_for_people]
        teams = {place.team for place in people} if named is None else {named}
        return min(teams - {place.team for place in people if not place.shares}, default=None)

    @property
    def claims(self) -> tuple[bytes | None, ...]:
        return tuple(place.claim for place in self._open_places())

    def sides_of(self, claim: bytes) -> tuple[Side, ...]:
        return tuple(side for side, place in enumerate(self.places) if place.claim == claim)

    def free_sides(self) -> list[Side]:
        return [side for side, place in enumerate(self.places) if place.is_free]

    def set_board(self, board: Board) -> None:
        self.board = board
        sides = tuple(range(len(board.map.camps)))
        self._board_version = Setup(board.map, board.catalog, sides).rules_version
        if len(self.places) > len(board.map.camps):
            # People are the last to lose their chairs to a smaller map.
            self.places.sort(key=lambda place: (place.claim is None, place.control == CLOSED))
        self._fit_places()
        for side, place in enumerate(self.places):
            if not self._can_field(side, place.squad):
                place.squad = None
            if not self._can_lead(place.commander):
                place.commander = BY_LOT
        self.unready()

    def arrange(
        self, side: Side, team: Team, colour: int, squad: Squad | None, commander: str
    ) -> None:
        """Whoever had the colour gets the old one. A choice that the board forbids is ignored."""
        place = self.places[side]
        for other in self.places:
            if other.colour == colour:
                other.colour = place.colour
                break
        place.team, place.colour = team, colour
        if self._can_field(side, squad):
            place.squad = squad
        if self._can_lead(commander):
            place.commander = commander

    def is_colour_taken(self, colour: int) -> bool:
        return any(place.colour == colour and place.claim for place in self.places)

    def unready(self) -> None:
        """Nobody is held to terms that changed after they agreed."""
        for place in self.places:
            place.ready = False

    def obstacle(self, needs_ready: bool) -> str:
        try:
            self._setup()
        except InputError as error:
            if self.terms.sealed and str(error).startswith("the squad"):
                return "A squad cannot play from its seat on this map."
            return f"{str(error)[:1].upper()}{str(error)[1:]}."
        if any(place.is_for_people and not place.claim for place in self.places):
            return "Waiting for players to join."
        if needs_ready and any(p.control == REMOTE and not p.ready for p in self.places):
            return "Waiting for everyone to be ready."
        return ""

    def line_up(self) -> tuple[Setup, list[Seat]]:
        """Moves closed chairs to the end, so that each open one's index is its side."""
        self.places.sort(key=lambda place: place.control == CLOSED)
        return self._setup(), [place.seat() for place in self._open_places()]

    def _setup(self) -> Setup:
        places = self._open_places()
        seats, teams = [place.seat() for place in places], [place.team for place in places]
        board, terms = self.board, self.terms
        if terms.spectators and terms.watched not in (None, *teams):
            raise InputError("spectators are to watch a team that nobody is in")
        return make_setup(board.map, board.catalog, seats, teams, fog=terms.fog, undo=False)

    def _open_places(self) -> list[HostedSeat]:
        return [place for place in self.places if place.control != CLOSED]

    def _fit_places(self) -> None:
        del self.places[len(self.board.map.camps) :]
        for side in range(len(self.places), len(self.board.map.camps)):
            colour = min({0, 1, 2, 3} - {place.colour for place in self.places})
            self.places.append(HostedSeat(CLOSED, side, colour))

    def _can_lead(self, commander: str) -> bool:
        catalog = self.board.catalog
        return bool(catalog.commanders) and commander in commander_choices(catalog)

    def _can_field(self, side: Side, squad: Squad | None) -> bool:
        land = land_of(self.board.map, self.board.catalog)
        return squad is None or not squad_problem(land, land.map.camps[side], squad.kinds)
