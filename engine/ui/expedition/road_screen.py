"""The road through a region: where the company is, and what each way on holds."""

from pygame import Rect

from engine.content.expedition.road import Fight, Stop
from engine.content.squad import Recruit
from engine.grid.position import Facing, bearing, pack
from engine.play.expedition import steps
from engine.play.expedition.steps import actual_prize
from engine.render.board.projection import place_of
from engine.render.colour.palette import Hour
from engine.render.scene import Figure, Scene, Wash
from engine.ui.expedition import countryside
from engine.ui.expedition.cards import CONFIRM
from engine.ui.expedition.company import STRIP_HEIGHT, show_company, show_purse
from engine.ui.expedition.countryside import tile_of, way
from engine.ui.expedition.diorama import Diorama
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.stop_panel import StopPanel
from engine.ui.expedition.words import offer_notes, stop_icon
from engine.ui.i18n.translate import tr
from engine.ui.input.devices import Device
from engine.ui.shell.app import Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.widgets import Ui

_PANEL = 332
_WALK_SECONDS = 0.8
_CHOSEN = Wash(theme.GOLD, fill=90)
_AHEAD = Wash(theme.TEXT, fill=0, edge=150)
_PROPS = {
    "camp": [("tent", -6, -3), ("campfire", 22, 6)],
    "cart": [("cart", 0, 0)],
    "beacon": [("beacon/unlit", 8, 3)],
    "ruin": [("chest", 10, 4)],
}
_PICKETS = 0, -1, -pack(1, 0)
_FILE = 0, 1, -pack(1, 0) + 1, -pack(1, 0), pack(1, 0)
"""Where each soldier stands, from the stop."""


class RoadScreen(Screen):
    music = "title"
    hour = Hour.DAY

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._run = run = journey.run
        self._here = run.trail[-1] if run.trail else None
        self.chosen = run.ways_on[0]
        self._pointed: Stop | None = None
        self._walked: float | None = None
        """The share of the way that is behind the company, once it has set off."""
        scenery = countryside.countryside(run.stretch, run.seed + run.depth)
        self._diorama = Diorama(self.app, run.book, scenery)
        self._ahead = list(run.ways_on)
        for stop in self._ahead:
            self._ahead += [one for one in run.stretch.after(stop) if one not in self._ahead]
        grid = self._diorama.land.grid
        ways = (way(a, b) for a in (self._here, *self._ahead) for b in run.stretch.after(a))
        self._ways = grid.bits(pos for tiles in ways for pos in tiles)
        self._panel = StopPanel(self.app, run)

    def update(self, seconds: float) -> None:
        if self._walked is not None and self._walked < 1:
            self.app.stir()
            self._walked += 1 if self.app.settings.reduced_motion else seconds / _WALK_SECONDS
            if self._walked >= 1:
                self._journey.move_on(self)

    def show(self, ui: Ui) -> None:
        area = ui.area.inflate(-24, -24)
        panel = area.move_to(width=_PANEL, right=area.right)
        room = area.move_to(width=area.width - _PANEL - 10)
        self._diorama.aim(ui, countryside.middle_of(self._run.stretch), room.move(24, -16))
        if ui.drawing:
            self._diorama.draw(ui, self._scene())
        if self._walked is not None:
            return
        self._pointed = None
        for number, stop in enumerate(self._run.stretch.stops):
            if stop in self._ahead:
                self._show_sign(ui, number, stop)
        self._show_heading(ui, room)
        show_company(ui, room.move_to(height=STRIP_HEIGHT, bottom=room.bottom), self.app, self._run)
        self._show_panel(ui, ui.panel(panel))

    def _show_heading(self, ui: Ui, room: Rect) -> None:
        run = self._run
        where = tr(
            "Region {number} of {count}  ·  Level {level}  ·  Seed {seed}",
            number=run.depth + 1,
            count=len(run.road),
            level=run.level,
            seed=run.seed,
        )
        name = tr(run.stretch.region.name)
        width = max(ui.text_width(name, 28, bold=True), ui.text_width(where, theme.SMALL))
        inside = ui.panel(box := room.move_to(size=(width + 44, 80))).move_to(height=32)
        ui.spot(box, "region", focusable=False, tip=tr(run.stretch.region.about))
        ui.text(inside.move(0, -2), name, 28, theme.GOLD, bold=True)
        ui.text(inside.move(0, 24), where, theme.SMALL, theme.DIM)
        show_purse(ui, room.topright, run)

    def _show_sign(self, ui: Ui, number: int, stop: Stop) -> None:
        """A fight's sign also bears its prize."""
        x, y = self._diorama.point(ui, tile_of(stop))
        run = self._run
        prize = offer_notes(run, actual_prize(run, stop.fight.prize))[:1] if stop.fight else []
        box = Rect(0, 0, 44 + 26 * len(prize), 42).move_to(midtop=(x, y + 12))
        is_next, key = stop in self._run.ways_on, f"stop {number}"
        scenery = Rect(0, 0, 96, 84).move_to(midbottom=box.midtop)
        if ui.button(box, key=key, on=stop == self.chosen) or ui.clicked(scenery):
            self.chosen, ui.focus = stop, CONFIRM if is_next else key
        if not is_next:
            ui.fill(box.inflate(-6, -6), theme.WELL)
        if ui.hovering(box.union(scenery)) or (
            ui.inputs.device is not Device.MOUSE and ui.focus == key
        ):
            self._pointed = stop
        ui.sprite(box.move_to(width=44), f"icon/{stop_icon(stop)}", 2, 0)
        for note in prize:
            icon = "chest" if stop.fight and stop.fight.prize.find else note.icon
            ui.icon(Rect(box.x + 41, box.y + 10, 22, 22), icon)
        if stop == self.chosen:
            ui.sprite(Rect(0, 0, 32, 32).move_to(center=(x, y - 76)), "icon/pointer", 2, 0)

    def _show_panel(self, ui: Ui, room: Rect) -> None:
        stop, foot = self._pointed or self.chosen, room.move_to(height=36, bottom=room.bottom)
        go = room.move_to(height=52, bottom=foot.top - 6)
        self._panel.show(ui, room.move_to(height=go.top - room.y - 6), stop)
        label = tr("Next stop: {place}", place=tr(self.chosen.title))
        further = tr("That is further on. Choose a stop that the road leads to.")
        why_not = further * (self.chosen not in self._run.ways_on)
        if ui.button(go, label, key=CONFIRM, primary=True, why_not=why_not):
            self._journey.take(steps.travel(self._run, self.chosen))
            self._walked = 0
            ui.sounds.append("step")
        leave, abandon = columns(foot, 2, 6)
        if ui.button(leave, tr("Save and leave")) or ui.backed_out():
            self.app.dismiss(self)
        if ui.button(abandon, tr("Give up")):
            warning = tr("The expedition ends here, and counts as lost.")
            ask(self.app, tr("Give up?"), warning, tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        self._journey.move_on(self, steps.give_up(self._run))

    def _scene(self) -> Scene:
        diorama, scene = self._diorama, self._diorama.scene()
        grid = diorama.land.grid
        scene.lit = grid.spread(self._ways, 3)
        scene.mist = grid.everywhere ^ scene.lit
        scene.washes.append((self._ways, _AHEAD))
        if self.chosen in self._run.ways_on:
            scene.washes.append((grid.bits(way(self._here, self.chosen)), _CHOSEN))
        for stop in self._run.stretch.stops:
            pos = tile_of(stop)
            for name, dx, dy in _PROPS.get(stop.halt.scene, ()) if stop.halt else ():
                scene.uprights[pos].append(diorama.prop(name)._replace(dx=dx, dy=dy))
            if stop.fight and stop in self._run.trail:
                scene.uprights[pos].append(diorama.prop("goal")._replace(dx=14, dy=-6))
            elif stop.fight and stop in self._ahead:
                scene.figures += self._pickets(stop, stop.fight)
        for soldier, offset in zip(self._run.living.values(), _FILE, strict=False):
            scene.figures.append(self._marcher(soldier.recruit, offset))
        return scene

    def _pickets(self, stop: Stop, fight: Fight) -> list[Figure]:
        foes = [*map(Recruit, fight.band.foes[: 3 if stop.sort == "hard" else 1])]
        return [
            self._diorama.figure(who, tile_of(stop) + offset, Facing.SOUTH, colour=1)
            for who, offset in zip(
                [fight.leader.who] if fight.leader else foes, _PICKETS, strict=False
            )
        ]

    def _marcher(self, who: Recruit, offset: int) -> Figure:
        # At a halt they stand in front of whatever is on the tile.
        offset += pack(1, 1) if self._here and self._here.halt else 0
        if self._walked is None:
            return self._diorama.figure(who, tile_of(self._here) + offset, Facing.EAST)
        tiles = [pos + offset for pos in way(self._here, self.chosen)][:-1]
        figure = self._diorama.figure(who, tiles[0], bearing(tiles[0], tiles[1]))
        step, share = divmod(min(self._walked, 0.999) * (len(tiles) - 1), 1)
        between = tuple(tiles[int(step) : int(step) + 2])
        start, end = (place_of(self._diorama.land, pos) for pos in between)
        frame = int(self._walked * 10)
        return figure._replace(
            place=start.towards(end, share), tiles=between, pose="walk", frame=frame
        )
