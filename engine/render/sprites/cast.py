"""Who each unit is to the eye: its side's colour, its looks and its name."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.content.campaign.story import Story
from engine.content.squad import Recruit
from engine.play.record import Seat
from engine.render.board.projection import place_of
from engine.render.colour.palette import Hour
from engine.render.scene import Figure
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.land import Land
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Team, Unit, unit_id


def looks_of(recruit: Recruit) -> Looks:
    return Looks(recruit.skin, recruit.hair, recruit.headgear, recruit.accessory)


class Cast:
    def __init__(
        self, setup: Setup, seats: Sequence[Seat] = (), story: Story | None = None
    ) -> None:
        self.setup = setup
        self.seats = tuple(seats) or (Seat(""),) * len(setup.teams)
        self.story = story
        people = {p.recruit.name.casefold(): p.recruit for p in (story.people if story else ())}
        self._posted = {
            key: replace(known, kind=post.kind)
            if (known := people.get(post.name.casefold()))
            else Recruit(post.kind, post.name)
            for key, post in setup.posts().items()
        }

    @property
    def hour(self) -> Hour | None:
        """Only for a mission that is set after dark."""
        return Hour(self.story.hour) if self.story and self.story.hour != Hour.DAY else None

    def colour(self, side: Side) -> int:
        chosen = self.seats[side].colour
        return side if chosen is None else chosen

    def team_colour(self, team: Team) -> int:
        return self.colour(self.setup.teams.index(team))

    def is_posted(self, unit: Unit) -> bool:
        """Put there by the map or the mission, and not hired."""
        return unit_id(unit.side, unit.number) in self._posted

    def recruit(self, unit: Unit) -> Recruit:
        """A decoy is its maker's."""
        if (key := unit_id(unit.side, unit.number)) in self._posted:
            return self._posted[key]
        squad = self.seats[unit.side].squad
        number = unit.number - len(self.setup.map.camps[unit.side].posts)
        if squad and number < len(squad.recruits):
            return squad.recruits[number]
        return Recruit(unit.kind)

    def figure(self, land: Land, unit: Unit) -> Figure:
        """The unit standing still, with no gauge."""
        look, looks = land.stats(unit).look, looks_of(self.recruit(unit))
        place = place_of(land, unit.pos)
        return Figure(look, looks, self.colour(unit.side), unit.facing, place, (unit.pos,))
