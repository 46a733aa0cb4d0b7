"""How each ability looks, sounds and is worded. The words are translated where they are shown."""

from typing import NamedTuple

from engine.rules.model.catalog import Action


class AbilityLook(NamedTuple):
    label: str
    icon: str
    log: str
    """For the battle log, with {unit} in it."""
    sound: str
    effect: str = ""
    """The animation on its target."""
    missile: bool = False
    """Something flies to a target that is not adjacent."""
    burst: str = ""
    """The sound of an effect that covers the whole footprint."""
    note: str = ""
    """What the forecast says of it."""
    no_target: str = "There is nothing in range from that tile."
    summary: str = ""
    """What it does, where the note does not say."""

    @property
    def about(self) -> str:
        return self.summary or self.note

    @property
    def phrases(self) -> tuple[str, ...]:
        return self.label, self.log, self.note, self.no_target, self.summary


ABILITY_LOOKS = {
    Action.STRIKE: AbilityLook(
        "Attack",
        "strike",
        "{unit} attacks.",
        "strike",
        "slash",
        missile=True,
        summary="Strikes an enemy, which may reply.",
    ),
    Action.BLAST: AbilityLook(
        "Blast",
        "blast",
        "{unit} casts a blast.",
        "strike",
        "blast",
        missile=True,
        burst="blast",
        summary="Strikes all in a cross of five tiles, friends too, and even in the fog.",
    ),
    Action.SHOVE: AbilityLook(
        "Shove",
        "shove",
        "{unit} shoves.",
        "shove",
        "dust",
        note="Pushed back one tile, if nothing is in the way.",
        summary="Pushes a neighbour one tile, into whatever is there, with no reply.",
    ),
    Action.HEAL: AbilityLook(
        "Heal",
        "heal",
        "{unit} heals.",
        "heal",
        no_target="No hurt ally is next to that tile.",
        summary="Gives health back to a neighbour.",
    ),
    Action.LAY: AbilityLook(
        "Lay mine",
        "lay",
        "{unit} lays a mine.",
        "lay",
        "dust",
        note="Enemies who can see this tile will know of the mine.",
        summary="Hides a mine on a neighbouring tile.",
    ),
    Action.PROBE: AbilityLook(
        "Probe",
        "probe",
        "{unit} probes for a mine.",
        "probe",
        "dust",
        note="Clears this tile, and lifts any mine on it.",
    ),
    Action.DETONATE: AbilityLook(
        "Shoot mine",
        "detonate",
        "{unit} shoots at a mine.",
        "strike",
        "dust",
        missile=True,
        note="The mine bursts in a cross, on friends too.",
        summary="Bursts a flagged or known mine in a cross.",
        no_target="Only a flagged tile or a known mine can be shot, and none is in range.",
    ),
    Action.OVERRUN: AbilityLook(
        "Overrun",
        "overrun",
        "{unit} rides through.",
        "gallop",
        "hoofbeats",
        note="It rides on to the tile beyond.",
        summary="After a straight run, strikes and rides on past, with no reply.",
        no_target="That takes a straight run at an enemy with room behind it.",
    ),
    Action.FLARE: AbilityLook(
        "Flare",
        "flare",
        "{unit} fires a flare.",
        "arrow",
        missile=True,
        note="Your team sees the whole patch, forest included, until your next turn.",
    ),
    Action.FIRE: AbilityLook(
        "Fire",
        "fire",
        "{unit} sets the forest alight.",
        "fuse",
        missile=True,
        note="It burns now, and spreads to the crosses as your next turn begins.",
        summary="Burns whoever is in a forest, spreads, and leaves open ash.",
        no_target="There is no forest in range from that tile.",
    ),
    Action.SMOKE: AbilityLook(
        "Smoke",
        "smoke",
        "{unit} throws smoke.",
        "fuse",
        note="Nobody sees through it, or into it from afar.",
    ),
    Action.DECOY: AbilityLook(
        "Decoy",
        "decoy",
        "{unit} sets up a decoy.",
        "decoy",
        "straw",
        note="Enemies take it for real until they hit it or stand beside it.",
        no_target="There is no free tile in sight and in range.",
    ),
    Action.DEMOLISH: AbilityLook(
        "Demolish",
        "demolish",
        "{unit} sets off a charge.",
        "fuse",
        "rubble",
        burst="rubble",
        note="It falls, and the wreck hurts all others on it or beside it.",
        summary="Brings down a wall, house, ruin or bridge on whoever is near.",
        no_target="Nothing in sight and in range can be brought down.",
    ),
    Action.LIFT: AbilityLook(
        "Lift",
        "lift",
        "{unit} fetches a friend.",
        "lift",
        "gust",
        note="A friend is carried over anything, and set down alongside.",
        no_target="No friend on foot is in range, or there is no room to land.",
    ),
}
