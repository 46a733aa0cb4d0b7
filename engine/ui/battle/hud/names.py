"""What the interface calls sides, units, actions and outcomes."""

from engine.grid.position import Pos
from engine.play.record import HUMAN, REMOTE
from engine.render.colour.palette import SIDE_NAMES
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.blaze import match_point, next_blaze_round
from engine.rules.model.events import Cause
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.land import Land
from engine.rules.model.status import EffectKind, Ending
from engine.rules.model.unit import Side, Team, Unit
from engine.rules.model.world import View
from engine.rules.queries.ending import LastRound, last_round, target_score
from engine.ui.battle.orders.danger import Peril
from engine.ui.i18n.translate import Plural, mark, tr, tr_name

CAUSES = {
    Cause.STRIKE: mark("attack"),
    Cause.REPLY: mark("reply"),
    Cause.BLAST: mark("blast"),
    Cause.MINE: mark("mine"),
    Cause.COLLISION: mark("collision"),
    Cause.FALL: mark("fall"),
    Cause.DROWNING: mark("drowning"),
    Cause.AMBUSH: mark("ambush"),
    Cause.FIRE: mark("fire"),
    Cause.RUBBLE: mark("rubble"),
}
ENDINGS = {
    Ending.ROUT: mark("Only one team is left standing."),
    Ending.RESIGN: mark("The match was resigned."),
    Ending.SCORE: mark("The beacons decided it."),
    Ending.STRENGTH: mark("Level on points, so surviving strength decided it."),
    Ending.DRAW: mark("Nothing could separate the sides."),
    Ending.TIME: mark("Time ran out."),
    Ending.SURVIVE: mark("The defenders held out."),
    Ending.REACH: mark("The goal was reached."),
    Ending.ESCORT: mark("The escort got through."),
    Ending.HOLD: mark("The ground was held."),
    Ending.LEADER: mark("A leader has fallen."),
    Ending.BLAZE: mark("The blaze was scored with the target reached."),
}
_GOALS: dict[Goal, str | Plural] = {
    Goal.ROUT: mark("Rout the enemy"),
    Goal.SURVIVE: Plural(
        "Survive: {done} of {rounds} round", "Survive: {done} of {rounds} rounds", by="rounds"
    ),
    Goal.REACH: mark("Reach the banner"),
    Goal.ESCORT: mark("Bring {unit} to the banner"),
    Goal.HOLD: Plural(
        "Hold the banner: {done} of {rounds} round",
        "Hold the banner: {done} of {rounds} rounds",
        by="rounds",
    ),
    Goal.DEFEAT: mark("Bring down {unit}"),
}
EFFECTS = {
    EffectKind.FIRE: mark("On fire"),
    EffectKind.SMOKE: mark("Smoke: hides a unit, and blocks sight"),
    EffectKind.FLARE: mark("Lit by a flare of {side}"),
}
_DENIALS = {
    Goal.DEFEAT: mark("Protect {unit}"),
    Goal.ESCORT: mark("Keep {unit} from the banner"),
    Goal.HOLD: mark("They hold the banner: {done} of {rounds}"),
}
"""An enemy's aims, which would otherwise read as orders to the player."""
_NAMED = 4
LYING_IN_WAIT = mark("It strikes and stops the first enemy to walk onto an eye unawares.")
LOCAL_NAMES = {
    ("desert", "grass"): mark("Dry earth"),
    ("desert", "forest"): mark("Palm grove"),
    ("snow", "grass"): mark("Snow"),
}
"""By biome and terrain, for ground that is not drawn as what the rules call it."""


def title(name: str) -> str:
    """A class, terrain, trait or commander."""
    return tr(name.capitalize())


def ground_name(land: Land, pos: Pos) -> str:
    name = land.terrain(pos).name
    local = LOCAL_NAMES.get((land.map.biome, name))
    return tr(local) if local else title(name)


def ending_heading(view: View) -> str:
    """Empty until the match is about to end."""
    if match_point(view) is not None:
        return tr("Match point")
    return tr("Last round") if last_round(view) else ""


def ending_text(view: View) -> str:
    """What ends the match. Empty while a mission's objectives say it all."""
    last, target = last_round(view), target_score(view)
    if (holder := match_point(view)) is not None:
        if view.setup.teams[holder] == view.team:
            return tr("Keep the blaze until your next turn, and you win.")
        return tr("The blaze wins as its holder's next turn begins. Take it back!")
    if last is LastRound.SURVIVAL:
        return tr("The defenders win if they outlast it.")
    if last and target is None:
        return tr("Time runs out when it ends.")
    if last:
        return tr("Whoever leads when it ends wins.")
    if view.status.blaze is not None:
        return tr("To win: {score} points, the lead and the blaze.", score=target)
    return "" if target is None else tr("Reaching {score} makes that round the last.", score=target)


def blaze_text(view: View, cast: Cast, own_sides: list[Side]) -> str:
    """What the blaze is worth, when it moves, and what is known of where to."""
    status, moves = view.status, next_blaze_round(view)
    if status.blaze is None:
        return ""
    worth = tr("The blaze scores {points}.", points=view.land.tuning.blaze_points)
    if moves > view.setup.map.round_limit or last_round(view):
        return worth
    if status.next_blaze is not None:
        when = tr("In round {round} it moves to the tagged beacon.", round=moves)
    elif own_sides == [status.blaze_namer]:
        when = tr("You name the one for round {round}.", round=moves)
    elif status.blaze_namer is not None:
        namer = side_name(cast, status.blaze_namer)
        when = tr("{side} names the one for round {round}.", side=namer, round=moves)
    else:
        when = tr("It moves in round {round}.", round=moves)
    return f"{worth} {when}"


def side_name(cast: Cast, side: Side) -> str:
    return cast.seats[side].name or tr(SIDE_NAMES[cast.colour(side)])


def team_name(cast: Cast, team: Team) -> str:
    sides = (side for side, member in enumerate(cast.setup.teams) if member == team)
    return " + ".join(side_name(cast, side) for side in sides)


def is_bot(cast: Cast, side: Side) -> bool:
    return cast.seats[side].control not in (HUMAN, REMOTE)


def own_name(cast: Cast, unit: Unit) -> str:
    """Empty if it has none. One that a player gave it in a squad is never translated."""
    name = cast.recruit(unit).name
    return tr_name(name) if cast.is_posted(unit) else name


def unit_name(cast: Cast, unit: Unit) -> str:
    colour = tr(SIDE_NAMES[cast.colour(unit.side)])
    return own_name(cast, unit) or tr("{colour} {kind}", colour=colour, kind=title(unit.kind))


def objective_text(view: View, aim: Objective, done: int) -> str:
    unit = "" if aim.unit is None else tr_name(view.setup.map.posts()[aim.unit].name)
    is_ours = view.team in (None, view.setup.teams[aim.side])
    return tr(
        (_GOALS if is_ours else _GOALS | _DENIALS)[aim.goal],
        done=done,
        rounds=aim.rounds,
        unit=unit,
    )


def peril_text(view: View, cast: Cast, peril: Peril) -> str:
    foes = ((view.units[key], damage) for key, damage in peril.threats.items())
    shares = [f"{own_name(cast, foe) or title(foe.kind)} {damage}" for foe, damage in foes]
    rest = sum([*peril.threats.values()][_NAMED:])
    who = ", ".join(shares[:_NAMED] + [f"+{rest}"] * bool(rest))
    if peril.is_deadly:
        words = mark("{unit} could fall here, to {total} damage: {who}.")
    else:
        words = mark("{unit} could take up to {total} here: {who}.")
    return tr(words, unit=unit_name(cast, peril.unit), total=peril.total, who=who)
