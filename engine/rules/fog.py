"""How each event looks through fog.

The choice is made from the team's own view, never from the true state, so there is nothing
for it to leak.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from engine.rules.abilities.table import ABILITIES
from engine.rules.model import events as ev
from engine.rules.model.unit import side_of
from engine.rules.model.world import View
from engine.rules.reducer import REDUCERS


def _public(view: View, event: ev.Event) -> ev.Event:
    return event


def _secret(view: View, event: ev.Event) -> None:
    return None


def _own_team(view: View, event: ev.TeamEvent) -> ev.TeamEvent | None:
    return event if event.team == view.team else None


def _if_unit_seen(view: View, event: ev.UnitEvent) -> ev.UnitEvent | None:
    return event if event.unit in view.units else None


def _without_hidden_target(view: View, event: ev.Acted) -> ev.Acted | None:
    ability, is_ours = ABILITIES[event.action], view.setup.teams[side_of(event.unit)] == view.team
    if event.unit not in view.units or (ability.secret and not is_ours):
        return None
    plain = (
        event.target is None
        or ability.conspicuous
        or is_ours
        or view.sees(event.target)
        or view.unit_at(event.target) is not None
    )
    return event if plain else replace(event, target=None)


LOOKS: dict[type, Callable[[View, Any], Any]] = {
    ev.Deployed: _public,
    ev.TurnBegan: _public,
    ev.BeaconTaken: _public,
    ev.Scored: _public,
    ev.Progressed: _public,
    ev.SideOut: _public,
    ev.Ended: _public,
    ev.Triggered: _public,
    ev.MineBurst: _public,
    ev.BlazeMoved: _public,
    ev.BlazeDue: _public,
    ev.BlazeNamed: _public,
    ev.GroundChanged: _public,
    ev.EffectBegan: _public,
    ev.EffectEnded: _public,
    ev.PowerUsed: _public,
    ev.TraitsChanged: _public,
    ev.Stepped: _if_unit_seen,
    ev.Pushed: _if_unit_seen,
    ev.Turned: _if_unit_seen,
    ev.Exposed: _if_unit_seen,
    ev.Hurt: _if_unit_seen,
    ev.Healed: _if_unit_seen,
    ev.Fell: _if_unit_seen,
    ev.Unmasked: _if_unit_seen,
    ev.Acted: _without_hidden_target,
    ev.Arrived: _own_team,
    ev.Spent: _own_team,
    ev.Ambushed: _own_team,
    ev.LayInWait: _own_team,
    ev.Charged: _own_team,
    ev.SightChanged: _own_team,
    ev.Spotted: _own_team,
    ev.Lost: _own_team,
    ev.MineNoted: _own_team,
    ev.MineGone: _own_team,
    ev.Swept: _own_team,
    ev.NumberRead: _own_team,
    ev.Flagged: _own_team,
    ev.Checkpointed: _own_team,
    ev.Committed: _own_team,
    ev.Undone: _own_team,
    ev.Restored: _own_team,
    ev.MinePlaced: _secret,
    ev.MineRemoved: _secret,
}


def witness(view: View, events: Iterable[ev.Event]) -> list[ev.Event]:
    """Moves a view along through true events, and returns them as its team saw them."""
    seen, is_spectator = [], view.team is None
    for event in events:
        kind = type(event)
        shown = event if is_spectator else LOOKS[kind](view, event)
        if shown is not None:
            REDUCERS[kind](view, shown)
            seen.append(shown)
    return seen
