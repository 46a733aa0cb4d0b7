"""What is known of one server, asked for again every few seconds."""

from concurrent.futures import Future

from engine.errors import FoglineError
from engine.play.online import Listing, Online

_REFRESH_SECONDS = 5.0


class ServerWatch:
    def __init__(self, online: Online, server: str) -> None:
        self.server = server
        self.listing: Listing | None = None
        self.trouble = ""
        self._online = online
        self._asked: Future[Listing] | None = None
        self._wait = 0.0

    def refresh(self) -> None:
        """Asks again at the next update. An answer that is on its way may be out of date."""
        self._asked, self._wait = None, 0.0

    def update(self, seconds: float) -> bool:
        """True if an answer has just come."""
        self._wait -= seconds
        if self._asked is None and self._wait <= 0:
            self._asked = self._online.browse(self.server)
        if self._asked is None or not self._asked.done():
            return False
        asked, self._asked, self._wait = self._asked, None, _REFRESH_SECONDS
        try:
            self.listing, self.trouble = asked.result(), ""
        except FoglineError as error:
            self.trouble = str(error)
        return True
