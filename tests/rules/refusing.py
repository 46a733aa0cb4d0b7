from contextlib import contextmanager

import pytest

from engine.rules.model.refusal import RefusedError


@contextmanager
def refused(game, reason):
    """The command inside is turned down for this reason, and changes nothing."""
    before = game.match.hash()
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.reason is reason
    assert game.match.hash() == before
