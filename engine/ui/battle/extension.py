"""The hook by which a kind of match, such as one over the LAN, adds to the battle screen."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from pygame import Rect

from engine.render.scene import Scene
from engine.ui.battle.hud.score_panel import show_score
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.toolkit.widgets import Ui

if TYPE_CHECKING:
    from engine.ui.battle.local_players import LocalPlayers

MenuItem = tuple[str, Callable[[], object]]


class Extension:
    """Each method adds nothing until it is overridden."""

    leads_squad = True
    """If not, there is no squad strip, and no unit is offered for the next order."""
    gives_hints = True
    """In a match at this window alone. No other ever does."""

    def update(self, seconds: float) -> None:
        """Runs once a frame, even under a menu."""

    def decorate(self, scene: Scene) -> None:
        """Adds to what is drawn on the board."""

    def show(self, ui: Ui, display: TeamDisplay) -> None:
        """Draws over the panels, and sees each input before the board does."""

    def show_heading(self, ui: Ui, room: Rect, display: TeamDisplay) -> int:
        """The panel in the top left corner. Returns where the room that is left begins."""
        return show_score(ui, room, display)

    def show_controls(self, ui: Ui, players: "LocalPlayers") -> bool:
        """True if it has shown controls of its own, in place of the usual ones."""
        return False

    def premises(self) -> set[Hashable]:
        """What its entries and questions rest on. See `Screen.premises`."""
        return set()

    def menu(self) -> list[MenuItem]:
        """More entries for the battle's menu, which closes before one is called."""
        return []

    def afterwards(self) -> list[MenuItem]:
        """Entries for the result screen, in place of playing again."""
        return []

    def leaving(self) -> str:
        """What to warn of before the player leaves an unfinished match."""
        return ""
