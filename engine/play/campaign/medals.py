"""Which medals an attempt has earned, judged from its record alone."""

from collections.abc import Sequence
from typing import assert_never

from engine.content.campaign.mission_file import PLAYER
from engine.content.campaign.story import Feat, Medal
from engine.play.campaign.attempt import is_won
from engine.play.match import Match
from engine.play.record import Record
from engine.rules.fog import witness
from engine.rules.model import events as ev
from engine.rules.model.script import Cue
from engine.rules.model.unit import UnitId, side_of
from engine.rules.model.world import View

_TO_BE_DONE = frozenset({Feat.FELL, Feat.VISIT})
"""Every other feat holds from the start, until it is lost for good."""


def earned(match: Match) -> list[Medal]:
    """The medals that an attempt has won. There are none without a win."""
    story = match.record.story
    if story is None or not is_won(match):
        return []
    events, world = lasting_events(match), match.view(None)
    return [medal for medal in story.medals if _is_met(medal, world, events)]


def is_lost(medal: Medal, view: View, seen: Sequence[ev.Event]) -> bool:
    """Whether the player can tell, from all that they have seen, that it is now out of reach."""
    if medal.feat is Feat.UNSEEN:
        # Nobody learns that they were seen, unless that raises an alarm.
        alarms = (view.setup.triggers[number] for number in view.status.fired)
        return any(alarm.cue is Cue.SEEN and alarm.side != PLAYER for alarm in alarms)
    if medal.feat is Feat.VISIT and not _is_met(medal, view, seen):
        return any(isinstance(event, ev.Fell) and event.unit == medal.unit for event in seen)
    return medal.feat not in _TO_BE_DONE and not _is_met(medal, view, seen)


def seen_so_far(record: Record) -> list[ev.Event]:
    """What the player has seen of an attempt."""
    view = Match.retold(record, 0).view(record.setup.teams[PLAYER])
    return [event for entry in record.entries for event in witness(view, entry.events)]


def lasting_events(match: Match) -> list[ev.Event]:
    """All that has happened, less the moves that were taken back."""
    events, checkpoints = list(match.record.opening), []
    for event in (event for entry in match.record.entries for event in entry.events):
        if isinstance(event, ev.Checkpointed):
            checkpoints.append(len(events))
        elif isinstance(event, ev.Undone):
            del events[checkpoints.pop() :]
        else:
            events.append(event)
    return events


def _is_met(medal: Medal, view: View, events: Sequence[ev.Event]) -> bool:
    teams = view.setup.teams

    def is_meant(unit: UnitId) -> bool:
        return side_of(unit) == PLAYER if medal.unit is None else unit == medal.unit

    wounds = [e for e in events if isinstance(e, ev.Hurt) and is_meant(e.unit)]
    falls = [e for e in events if isinstance(e, ev.Fell)]
    match medal.feat:
        case Feat.ROUNDS:
            return view.status.round <= medal.count
        case Feat.LOSSES | Feat.PROTECT:
            return sum(is_meant(fall.unit) for fall in falls) <= medal.count
        case Feat.DAMAGE:
            return sum(wound.damage for wound in wounds) <= medal.count
        case Feat.NO_MINES:
            return all(wound.cause is not ev.Cause.MINE for wound in wounds)
        case Feat.FELL:
            foes = [fall for fall in falls if teams[side_of(fall.unit)] != teams[PLAYER]]
            meant = [
                f for f in foes if medal.unit in (None, f.unit) and medal.cause in (None, f.cause)
            ]
            return len(meant) >= medal.count
        case Feat.VISIT:
            steps = (e for e in events if isinstance(e, ev.Stepped | ev.Pushed))
            return any(is_meant(step.unit) and step.pos in medal.tiles for step in steps)
        case Feat.UNSEEN:
            return not any(isinstance(e, ev.Spotted) and is_meant(e.unit.id) for e in events)
        case _:
            assert_never(medal.feat)
