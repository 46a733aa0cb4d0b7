"""Files that a run could not write. None of them is worth the games already played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.errors import FoglineError

_MOST_TOLD = 3


class FileTroubles:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.count = 0
        self._warn = warn

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A write that fails in here ends the block, and not the run."""
        try:
            yield
        except FoglineError as error:
            self.count += 1
            if self.count <= _MOST_TOLD:
                self._warn(f"warning: {error}")
