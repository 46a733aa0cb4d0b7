"""Playing a sealed match again at its end, to find out whether the referee told the truth."""

from collections.abc import Sequence
from itertools import chain

from engine.play.match import Match
from engine.rules.model.refusal import RefusedError
from net.protocol.framing import ProtocolError
from net.protocol.messages import Briefing, Played, Reveal, Told
from net.sealed.transcript import Transcript, commitment


class CheatingError(ProtocolError):
    def __init__(self, how: str) -> None:
        super().__init__(f"cheated: {how}")


def audit(briefing: Briefing, told: Sequence[Told], reveal: Reveal) -> Match:
    """`told` is all that came between the two. Returns the whole match, or raises CheatingError."""
    if commitment(reveal.salt, reveal.seed, briefing.setup) != briefing.commitment:
        raise CheatingError("its secrets are not those that it committed to")
    match = Match.begin(briefing.setup, reveal.seed, reveal.seats)
    commands = chain.from_iterable(part.commands for part in told if isinstance(part, Played))
    for number, command in enumerate(commands, start=1):
        try:
            match.play(command)
        except RefusedError as error:
            raise CheatingError(f"command {number} of its record breaks the rules") from error
    if not match.is_over:
        raise CheatingError("its record stops before the match is over")
    if Transcript(match.record, briefing.team, reveal.salt).messages[1:-1] != list(told):
        raise CheatingError("what it showed does not follow from its record")
    return match
