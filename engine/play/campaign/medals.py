"""Which medals an attempt has earned, judged from its record alone."""

from typing import assert_never

from engine.content.campaign.mission_file import PLAYER
from engine.content.campaign.story import Feat, Medal
from engine.play.campaign.attempt import is_won
from engine.play.match import Match
from engine.rules.model import events as ev
from engine.rules.model.unit import UnitId, side_of


def earned(match: Match) -> list[Medal]:
    """None without a win."""
    story = match.record.story
    if story is None or not is_won(match):
        return []
    events = lasting_events(match)
    return [medal for medal in story.medals if _is_met(medal, match, events)]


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


def _is_met(medal: Medal, match: Match, events: list[ev.Event]) -> bool:
    teams = match.setup.teams

    def is_meant(unit: UnitId) -> bool:
        return side_of(unit) == PLAYER if medal.unit is None else unit == medal.unit

    wounds = [e for e in events if isinstance(e, ev.Hurt) and is_meant(e.unit)]
    falls = [e for e in events if isinstance(e, ev.Fell)]
    match medal.feat:
        case Feat.ROUNDS:
            return match.status.round <= medal.count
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
