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
    """What the forecast says of it, if it changes nobody's health."""
    no_target: str = "There is nothing in range from that tile."

    @property
    def phrases(self) -> tuple[str, ...]:
        return self.label, self.log, self.note, self.no_target


ABILITY_LOOKS = {
    Action.STRIKE: AbilityLook(
        "Attack", "strike", "{unit} attacks.", "strike", "slash", missile=True
    ),
    Action.BLAST: AbilityLook(
        "Blast", "blast", "{unit} casts a blast.", "strike", "blast", missile=True, burst="blast"
    ),
    Action.SHOVE: AbilityLook(
        "Shove", "shove", "{unit} shoves.", "shove", "dust", note="Pushed back one tile, unhurt."
    ),
    Action.HEAL: AbilityLook(
        "Heal", "heal", "{unit} heals.", "heal", no_target="No hurt ally is next to that tile."
    ),
    Action.LAY: AbilityLook(
        "Lay mine",
        "lay",
        "{unit} lays a mine.",
        "lay",
        "dust",
        note="Enemies who can see this tile will know of the mine.",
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
        "lay",
        "{unit} shoots at a mine.",
        "strike",
        "dust",
        missile=True,
        note="A mine there bursts in a cross. If there is none, the shot is wasted.",
        no_target="Flag a tile in range first.",
    ),
    Action.OVERRUN: AbilityLook(
        "Overrun",
        "move",
        "{unit} rides through.",
        "strike",
        "slash",
        no_target="That takes a straight run at an enemy with room behind it.",
    ),
    Action.FLARE: AbilityLook(
        "Flare",
        "sight",
        "{unit} fires a flare.",
        "spot",
        "heal",
        missile=True,
        note="Your team sees these tiles until your next turn.",
    ),
    Action.FIRE: AbilityLook(
        "Fire",
        "blast",
        "{unit} sets the forest alight.",
        "strike",
        "blast",
        missile=True,
        burst="blast",
        note="It spreads as each of your next turns begins.",
        no_target="There is no forest in range from that tile.",
    ),
    Action.SMOKE: AbilityLook(
        "Smoke",
        "sight",
        "{unit} throws smoke.",
        "lay",
        "dust",
        burst="splash",
        note="Nobody sees through it, or into it from afar.",
    ),
    Action.DECOY: AbilityLook(
        "Decoy",
        "flag",
        "{unit} sets up a decoy.",
        "lay",
        "dust",
        note="Enemies take it for real until they hit it or stand beside it.",
    ),
    Action.DEMOLISH: AbilityLook(
        "Demolish",
        "probe",
        "{unit} sets off a charge.",
        "lay",
        "dust",
        burst="mine",
        note="A wall falls to ruins, and a bridge into the water.",
        no_target="No wall or bridge is next to that tile.",
    ),
    Action.LIFT: AbilityLook(
        "Lift",
        "move",
        "{unit} fetches a friend.",
        "shove",
        "dust",
        note="It is set down beside the carrier.",
        no_target="No friend on foot is 2 to 5 tiles from that tile.",
    ),
}
