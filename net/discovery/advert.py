"""What a game says of itself on the network: the TXT record of its mDNS service."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.play.lan.interface import Found
from engine.rules.model.catalog import CLASSIC
from net.protocol.messages import PROTOCOL_VERSION, Version
from net.protocol.text import plain

_LONGEST = 60
"""Characters; at four bytes each they still fit a TXT entry."""


class Advert(NamedTuple):
    name: str
    game: bytes
    map: str
    free: int
    playing: bool
    locked: bool
    rule_set: str
    rules_version: int

    def properties(self) -> dict[str, str]:
        return {
            "name": plain(self.name, _LONGEST),
            "game": self.game.hex(),
            "map": plain(self.map, _LONGEST),
            "free": str(self.free),
            "playing": str(int(self.playing)),
            "locked": str(int(self.locked)),
            "protocol": str(PROTOCOL_VERSION),
            "rules": str(self.rules_version),
            "rule_set": plain(self.rule_set, _LONGEST),
        }


def read_advert(
    properties: Mapping[str, str | None], addresses: tuple[str, ...], port: int | None
) -> Found | None:
    """None for anything that is not a game that could be called."""
    told = {key: plain(value or "", _LONGEST) for key, value in properties.items()}
    if not addresses or not port:
        return None
    try:
        return Found(
            name=told["name"],
            addresses=addresses,
            port=port,
            game=bytes.fromhex(told.get("game", "")),
            map=told.get("map", ""),
            free=int(told.get("free", "0")),
            playing=told.get("playing") == "1",
            locked=told.get("locked") == "1",
            mismatch=Version("fogline", int(told["protocol"]), int(told["rules"])).mismatch(),
            rule_set=told.get("rule_set", CLASSIC),
        )
    except (KeyError, ValueError):
        return None
