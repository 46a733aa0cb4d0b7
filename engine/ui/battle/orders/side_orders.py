"""Orders that are given to no unit: naming the blaze, using a power, and ending a decided match."""

from collections.abc import Callable
from enum import Enum, auto

from engine.grid.position import Pos
from engine.render.lasting_marks import stage_next_blaze
from engine.render.scene import Scene
from engine.rules.abilities.powers import is_power_ready, power_targets
from engine.rules.mechanics.blaze import default_blaze, is_decided, next_blaze_round
from engine.rules.model.catalog import PowerKind
from engine.rules.model.commands import Act, Claim, Command, NameBlaze, UsePower, Wait
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.unit import Side
from engine.rules.queries.checks import refusal
from engine.rules.queries.forecast import forecast
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud import names
from engine.ui.battle.hud.forecast_panel import Note, show_toll, toll_notes
from engine.ui.battle.orders.highlights import CHOSEN, HELPED, REACH, STRUCK, show_toll_on_board
from engine.ui.battle.orders.plans import Toll, toll_of
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.dialog import Answer, Dialog
from engine.ui.toolkit.widgets import Ui


class Aiming(Enum):
    BLAZE = auto()
    POWER = auto()


class SideOrders:
    """Methods raise RefusedError when the player asks for what cannot be."""

    def __init__(
        self, app: App, display: TeamDisplay, side: Side, send: Callable[[Command], None]
    ) -> None:
        self.aiming: Aiming | None = None
        self.target: Pos | None = None
        """The beacon that is proposed, or the tile at which the power is aimed."""
        self.toll: Toll | None = None
        self._app = app
        self._display = display
        self._view = display.view
        self._side = side
        self._send = send
        self._tiles: list[Pos] = []

    @property
    def may_name(self) -> bool:
        return self._view.status.blaze_namer == self._side

    @property
    def has_spare_go(self) -> bool:
        """A charged power could give a finished unit another go."""
        commander = self._view.setup.commander(self._side)
        if commander is None or commander.power is not PowerKind.AGAIN:
            return False
        return is_power_ready(self._view, self._side) and bool(
            power_targets(self._view, self._side)
        )

    def offer(self) -> None:
        """Brings up, once, each decision that has fallen to the side."""
        offered, naming = self._display.offered, (NameBlaze, self._view.status.round)
        if Claim not in offered and is_decided(self._view):
            offered.add(Claim)
            self.claim()
        elif naming not in offered and self.may_name:
            offered.add(naming)
            self.name_blaze()

    def menu(self) -> list[MenuItem]:
        items: list[MenuItem] = [(tr("Name the blaze"), self.name_blaze)] * self.may_name
        return items + [(tr("End the match"), self.claim)] * is_decided(self._view)

    def name_blaze(self) -> None:
        if not self.may_name:
            raise RefusedError(Refusal.NOT_YOURS_TO_NAME)
        view = self._view
        self.aiming, self.target = Aiming.BLAZE, default_blaze(view, self._side)
        self._tiles = [pos for pos in view.setup.map.beacons if pos != view.status.blaze]
        self._display.board.point_at(self.target)

    def use_power(self) -> None:
        view, side = self._view, self._side
        tiles, commander = power_targets(view, side), view.setup.commander(side)
        self._check(UsePower(side, tiles[0] if tiles else None))
        assert commander is not None
        if tiles:
            self.aiming, self.target, self.toll, self._tiles = Aiming.POWER, None, None, tiles
            return
        use = Answer(tr("Use it"), lambda: self._send(UsePower(side)), Intent.POWER)
        self._ask(tr(commander.power_name), tr(commander.power_about), use, Answer(tr("Not yet")))

    def claim(self) -> None:
        self._check(Claim(self._side))
        leader = names.team_name(
            self._display.cast, max(self._view.setup.teams, key=self._view.score)
        )
        text = tr("{side} can no longer be caught on points, and wins unless routed.", side=leader)
        end = Answer(tr("End the match"), lambda: self._send(Claim(self._side)), Intent.BLAZE)
        self._ask(tr("The match is decided"), text, end, Answer(tr("Play on")))

    def propose(self, command: NameBlaze | UsePower) -> None:
        """Lays an order out, one step short of being given."""
        if isinstance(command, NameBlaze):
            self.name_blaze()
            self.target = pos = command.beacon
            self._display.board.point_at(pos)
            return
        self.use_power()
        if command.target is not None:
            self._display.board.point_at(command.target)

    def send_order(self, order: Command) -> None:
        """The last unit's order ends the turn, which must not cost a second go unawares."""
        is_last = isinstance(order, Act | Wait) and len(self._view.unspent(self._side)) == 1
        commander = self._view.setup.commander(self._side)
        if not (is_last and commander and self.has_spare_go):
            return self._send(order)
        power = tr(commander.power_name)
        return self._ask(
            tr("{power} is charged", power=power),
            tr("This order ends your turn. The charge keeps, if you would rather use it later."),
            Answer(tr("Give the order"), lambda: self._send(order), Intent.END_TURN),
            Answer(tr("Use it first"), self.use_power),
        )

    def reset(self) -> None:
        self.aiming = self.target = self.toll = None

    def next_tile(self) -> None:
        """Among beacons or units, which may lie far apart."""
        after = self._tiles.index(self.target) + 1 if self.target in self._tiles else 0
        pos = self._tiles[after % len(self._tiles)]
        self._display.board.point_at(pos)
        if self.aiming is Aiming.BLAZE:
            self.target = pos

    def hover(self, pos: Pos | None) -> None:
        if self.aiming is Aiming.POWER and pos != self.target:
            self.target, self.toll = pos, None
            if pos in self._tiles:
                self.toll = toll_of(forecast(self._view, UsePower(self._side, pos)))

    def click(self, pos: Pos) -> None:
        """A beacon is first proposed, since a click on it may have been meant for its unit."""
        is_naming = self.aiming is Aiming.BLAZE
        command = NameBlaze(self._side, pos) if is_naming else UsePower(self._side, pos)
        self._check(command)
        if is_naming and pos != self.target:
            self.target = pos
        else:
            self.reset()
            self._send(command)

    def decorate(self, scene: Scene) -> None:
        view, grid = self._view, self._view.land.grid
        if self.may_name:
            named = self.target if self.aiming is Aiming.BLAZE else None
            named = default_blaze(view, self._side) if named is None else named
            stage_next_blaze(scene, named, next_blaze_round(view) - view.status.round)
        if self.aiming is Aiming.BLAZE:
            scene.washes.append((grid.spread(grid.bits(self._tiles)), CHOSEN))
        elif self.aiming is Aiming.POWER:
            commander = view.setup.commander(self._side)
            harms = commander is not None and commander.power is PowerKind.BURST
            scene.washes.append((grid.bits(self._tiles), REACH if harms else HELPED))
        if self.toll:
            scene.washes.append((self.toll.bursts, STRUCK))
            show_toll_on_board(scene, view, self.toll)

    def show(self, ui: Ui) -> None:
        show_toll(ui, self._display, self.toll, self._notes())

    def hints(self, ui: Ui, back: str) -> list[tuple[str, str]]:
        confirm, onwards = ui.inputs.confirm_caption(), ui.inputs.caption(Intent.NEXT_UNIT)
        if self.aiming is Aiming.POWER:
            return [(confirm, tr("Confirm the target")), (back, tr("Back"))]
        is_on_it = self._display.board.cursor == self.target
        words = tr("Name this beacon") if is_on_it else tr("Choose a beacon")
        return [(confirm, words), (onwards, tr("Next beacon")), (back, tr("Later"))]

    def _notes(self) -> list[Note]:
        view, commander = self._view, self._view.setup.commander(self._side)
        if self.aiming is Aiming.POWER and commander:
            about = f"{tr(commander.power_name)}: {tr(commander.power_about)}"
            return [(about, theme.GOLD), *(toll_notes(view, self.toll) if self.toll else ())]
        ask = tr("Name the beacon that blazes from round {round}.", round=next_blaze_round(view))
        how = tr("Choose one, then choose it again. If you name none, it is the one with the tag.")
        return [(ask, theme.GOLD), (how, theme.DIM)]

    def _check(self, command: Command) -> None:
        if reason := refusal(self._view, command):
            raise RefusedError(reason)

    def _ask(self, title: str, text: str, *answers: Answer) -> None:
        self._app.push(Dialog(self._app, title, text, answers))
