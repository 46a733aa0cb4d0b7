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
}
