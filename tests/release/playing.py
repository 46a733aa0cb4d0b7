"""What the public face does with the samples. `make.py` asks release 1, and the tests ask today."""

import inspect
import shutil
from enum import Enum
from hashlib import sha256

from engine import api
from tests.release.running import KEPT, SAMPLES, Peers, printed

UNITS = "--units", "units.toml"
SKIRMISH = "--map", "skirmish.toml", *UNITS
SQUAD = "../squad-1.toml"
_SIM = "sim", "--jobs", 1, "--bot-timeout", 60
_TWO, _THREE = "bots.py:Curious,bots.py:Steady", ",".join(["bots.py:Curious"] * 3)

GAMES = {
    "fog": (*_SIM, *SKIRMISH, "--seats", _TWO, "--squads", f"{SQUAD},default", "--games", 2),
    "teams": (
        *(*_SIM, "--map", "posts.toml", *UNITS, "--seats", _THREE),
        *("--teams", "0,1,0", "--no-fog", "--seed", 7),
    ),
}
COMMANDS = {
    "map show": ("map", "show", "skirmish.toml", *UNITS),
    "map path": ("map", "path", "skirmish.toml", "--from", "0,0", "--to", "8,8", *UNITS),
    "no map path": ("map", "path", "skirmish.toml", "--from", "0,0", "--to", "2,4", *UNITS),
    "campaign trial": (
        *("campaign", "trial", "../campaign-1"),
        *("--bot", "bots.py:Steady", "--games", 1),
    ),
    # It takes no unit file, so these bots lose before the game's own numbers can matter.
    "tournament": (
        *("tournament", "--bots", "bots.py:Quitter,bots.py:Broken", "--maps", "../map-1.toml"),
        *("--games", 2, "--jobs", 1, "--sprt", "0,50"),
    ),
}
SAVES = {
    "skirmish": (KEPT / "skirmish.fogsave", ("Ann", "Bob")),
    "mission": (SAMPLES / "mission-1.fogsave", ("Ann",)),
    "lan": (KEPT / "lan.fogsave", ("Ann", "Bob")),
}
REPLAYS = {
    "replay-1": SAMPLES / "replay-1.fogreplay",
    **{f"{name} save": KEPT / f"{name}.fogreplay" for name in SAVES},
}
ENVIRONMENTS = {"fog": {}, "teams": {"teams": [0, 1, 0], "fog": False}}

_METHODS = {
    "Bot": ("choose", "deploy", "observe"),
    "Model": ("play", "view", "copy"),
    "View": ("unit_at", "members", "enemies", "stats", "sees"),
}


def resumed(name, folder):
    """Hosts a save to its end. The results of each guest, and last of the host."""
    save, players = SAVES[name]
    if name == "lan":
        for player in players:
            shutil.copytree(
                KEPT / "seats", folder / player / "seats", copy_function=shutil.copyfile
            )
    with Peers(folder) as peers:
        copy = shutil.copy(save, folder)
        host = peers.host("--load", copy, "--replay", folder / f"{name}.fogreplay")
        guests = [peers.join(host, player) for player in players]
        return [peer.result() for peer in (*guests, host)]


def lockstep(folder, guests_source):
    """A new match between a bot at the host and a guest. The guest's result, then the host's."""
    with Peers(folder) as peers:
        host = peers.host(*SKIRMISH, "--seats", "bots.py:Steady,remote", "--seed", 11)
        guest = peers.join(host, "Ann", "--squad", SQUAD, source=guests_source)
        return [guest.result(), host.result()]


def keys_printed(folder):
    """For the commands whose values depend on what is shipped, or on the moment."""
    with Peers(folder) as peers:
        port = peers.host(*SKIRMISH).port()
        (game,) = (game for game in printed("lan") if game["port"] == port)
    forfeited = printed(*_SIM, *SKIRMISH, "--seats", "bots.py:Broken,random")["games"][0]
    rows = {"lan": game, "map list": printed("map", "list")[0], "forfeit": forfeited["forfeits"][0]}
    return {name: {key: type(v).__name__ for key, v in row.items()} for name, row in rows.items()}


def api_names():
    found = {name: _shape(name, getattr(api, name)) for name in api.__all__}
    for owner, methods in _METHODS.items():
        for name in methods:
            found[f"{owner}.{name}"] = _shape(name, getattr(getattr(api, owner), name))
    return found


def _shape(name, thing):
    if name in ("Command", "Event"):
        kinds = {n: getattr(api, n) for n in api.__all__ if isinstance(getattr(api, n), type)}
        return {"holds": {n: True for n, kind in kinds.items() if issubclass(kind, thing)}}
    if isinstance(thing, type) and issubclass(thing, Enum):
        return {"members": {member.name: member.value for member in thing}}
    # A bot is handed these, and never makes one.
    if name in ("View", "RefusedError"):
        return {"is_error": issubclass(thing, Exception)}
    return {"parameters": list(map(_parameter, inspect.signature(thing).parameters.values()))}


def _parameter(parameter):
    """As it is written, less its annotation, which names internal types."""
    stars = {parameter.KEYWORD_ONLY: "*, ", parameter.POSITIONAL_ONLY: "/, "}
    default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
    return stars.get(parameter.kind, "") + parameter.name + default


def episodes(name):
    from engine.env import env

    game = env(map_name=str(KEPT / "posts.toml"), **ENVIRONMENTS[name])
    orders, first = game.unwrapped.actions.orders, game.possible_agents[0]
    spaces = game.observation_space(first)
    return {
        "agents": game.possible_agents,
        "actions": int(game.action_space(first).n),
        "orders": " ".join(f"{verb}:{dx},{dy}" for verb, dx, dy in orders),
        "spaces": {key: [str(box.dtype), *box.shape] for key, box in spaces.items()},
        # No seed goes on from the seed before.
        "games": [_episode(game, seed) for seed in (1, 2, None)],
    }


def _episode(game, seed):
    game.reset(seed=seed)
    digests, ends, steps = {"observation": sha256(), "action_mask": sha256()}, {}, 0
    for agent in game.agent_iter():
        _, reward, terminated, truncated, info = game.last(observe=False)
        for watcher in game.agents:
            seen = game.observe(watcher)
            for key, digest in digests.items():
                digest.update(seen[key].astype("<i2").tobytes())
        if terminated:
            ends[agent] = [reward, truncated, info["reason"]]
            game.step(None)
            continue
        steps += 1
        legal = game.observe(agent)["action_mask"].nonzero()[0]
        # Not numpy's generator, whose numbers may change between its versions.
        game.step(legal[int(sha256(f"{seed} {steps}".encode()).hexdigest(), 16) % len(legal)])
    return {"steps": steps, "ends": ends} | {k: d.hexdigest()[:16] for k, d in digests.items()}
