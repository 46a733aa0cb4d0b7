"""Bot games with what the measures need to know of each, and the bots that they compare."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from engine.ai.belief.memory import Memory
from engine.ai.belief.mine_odds import mine_odds
from engine.ai.bots.personalities import NormalBot
from engine.ai.registry import BOTS
from engine.content.generator import generate
from engine.content.maps.library import open_map
from engine.content.unit_data import built_in_catalog
from engine.rules.fog import witness
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.commands import EndTurn
from engine.rules.model.setup import Setup
from engine.rules.model.status import EffectKind, TileEffect
from engine.rules.referee import apply, start
from engine.rules.rng import derive_seed


class Entrant(NamedTuple):
    bot: str = "normal"
    commander: str | None = None
    squad: tuple[str, ...] = ()


class Spec(NamedTuple):
    rules: str
    map: str
    """A name, or `generated-SEED`."""
    entrants: tuple[Entrant, ...]
    seed: int


class Played(NamedTuple):
    spec: Spec
    winners: tuple[int, ...]
    reason: str
    leads: list[int]
    """The first side's lead in points as each round ended."""
    counts: Counter
    kinds: set[str]
    passer: int | None

    def points(self, side):
        return 1 / len(self.spec.entrants) if not self.winners else float(side in self.winners)


class _Unread(Memory):
    def odds(self, view):
        """As if each field's mines were spread evenly over the tiles that nobody has walked on."""
        chart, odds = view.chart, {}
        for field in view.setup.map.minefields:
            settled = {*chart.craters, *chart.mines}
            tiles = [pos for pos in field.tiles if pos not in settled and not chart.is_swept(pos)]
            left = field.mines - len(settled.intersection(field.tiles))
            odds |= {pos: min(100 * left // len(tiles), 100) for pos in tiles if left > 0}
        return odds | {pos: n for pos, n in mine_odds(view).items() if pos in chart.mines}


class Unread(NormalBot):
    """Avoids minefields, but ignores their numbers."""

    def __init__(self, side, seed):
        super().__init__(side, seed)
        self.memory = _Unread()


# `seer` and `passer` are `normal`: it is `play` that lifts the one's fog, and stops the other.
_BOTS = BOTS | {"unread": Unread, "seer": NormalBot, "passer": NormalBot}


@cache
def map_for(rules, name):
    catalog = built_in_catalog(rules)
    kind, _, seed = name.partition("-")
    return (
        generate(16, 16, int(seed), 2, catalog) if kind == "generated" else open_map(name, catalog)
    )


def setup_for(spec):
    commanders = tuple(entrant.commander for entrant in spec.entrants)
    gamemap, teams = map_for(spec.rules, spec.map), tuple(range(len(spec.entrants)))
    catalog = built_in_catalog(spec.rules)
    return Setup(
        gamemap, catalog, teams, undo=False, commanders=commanders if any(commanders) else ()
    )


def play(spec):
    setup = setup_for(spec)
    state, _ = start(setup, spec.seed)
    bots = [
        _BOTS[one.bot](side, derive_seed(spec.seed, side)) for side, one in enumerate(spec.entrants)
    ]
    for side, entrant in enumerate(spec.entrants):
        if entrant.bot == "seer":
            everywhere = TileEffect(EffectKind.FLARE, side, tuple(state.land.grid), 0, 1000)
            Ledger(state).emit(ev.EffectBegan(everywhere))
    views = [state.view(team) for team in setup.teams]
    counts, leads, kinds, passer = Counter(), [], set(), None
    while not state.status.outcome:
        side, this_round = state.status.awaited()[0], state.status.round
        if not this_round:
            squad = spec.entrants[side].squad or setup.squad(side)
            command = bots[side].deploy(views[side].copy(), squad)
            kinds.update(squad)
        else:
            if passer is None and spec.entrants[side].bot == "passer" and _may_coast(state, side):
                passer = side
            command = EndTurn(side) if side == passer else bots[side].choose(views[side].copy())
        scores = state.status.scores
        events = apply(state, command)
        for bot, view in zip(bots, views, strict=True):
            bot.observe(witness(view, events))
        _count(counts, events)
        if this_round and (state.status.round != this_round or state.status.outcome):
            leads.append(scores[0] - scores[1])
    outcome = state.status.outcome
    return Played(spec, outcome.winners, outcome.reason, leads, counts, kinds, passer)


def _may_coast(state, side):
    ours, *theirs = (
        state.status.scores[s]
        for s in sorted(range(len(state.setup.teams)), key=lambda s: s != side)
    )
    return 3 * ours >= 2 * state.setup.map.target_score and ours > max(theirs)


def _count(counts, events):
    for event in events:
        if isinstance(event, ev.Acted):
            counts[event.action.name.lower()] += not event.reply
        elif isinstance(event, ev.Hurt):
            counts[f"hurt by {event.cause.name.lower()}"] += 1
        elif isinstance(event, ev.Ambushed | ev.PowerUsed | ev.Fell):
            counts[type(event).__name__.lower()] += 1
