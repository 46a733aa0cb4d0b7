"""The drills, as a card each. They are a campaign's missions, with no locks and no levels."""

from pygame import Rect

from engine.content.campaign.folder import Campaign
from engine.content.campaign.mission_file import Mission
from engine.content.campaign.story import Level
from engine.play.campaign.attempt import begin
from engine.play.campaign.progress import Progress
from engine.play.campaign.unfinished import unfinished
from engine.ui.campaign.start import mission_battle
from engine.ui.i18n.translate import tr
from engine.ui.menus.lineup.map_gallery import preview
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui


class DrillList(Screen):
    music = "title"

    def __init__(self, app: App, drills: Campaign, progress: Progress) -> None:
        super().__init__(app)
        self._drills = drills
        self._progress = progress
        self._missions = [drills.mission(name, Level.NORMAL) for name in drills.missions]
        self._done = self._count_done()
        self._next = self.focus = progress.next_mission(drills)

    def update(self, seconds: float) -> None:
        if (done := self._count_done()) != self._done:
            self._done = done
            self._next = self.focus = self._progress.next_mission(self._drills)

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Drills"))
        *boxes, last = (box for row in rows(body, 276, 12, 2) for box in columns(row, 3, 12))
        for mission, box in zip(self._missions, boxes, strict=True):
            self._show_card(ui, box, mission)
        self._show_tally(ui, ui.panel(last))
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _count_done(self) -> int:
        return sum(bool(self._progress.hardest(name)) for name in self._drills.missions)

    def _show_card(self, ui: Ui, box: Rect, mission: Mission) -> None:
        app, name, setup = self.app, mission.story.mission, mission.setup
        if ui.button(box, key=name, on=name == self._next):
            match, abandoned = begin(mission), unfinished(mission)
            app.push(mission_battle(app, match, self._progress, abandoned, briefed=False))
        picture = Rect(box.x + 6, box.y + 6, box.width - 12, 176)
        ui.fill(picture, theme.WELL)
        if ui.drawing:
            ui.image(picture.inflate(-8, -6), preview(setup.map, setup.catalog, ui.paints))
        line = Rect(box.x + 16, picture.bottom + 6, box.width - 32, 30)
        ui.text(line, tr(setup.map.title), theme.HEADING, bold=True)
        ui.paragraph(line.move(0, 32).move_to(height=44), tr(setup.map.about), 14, theme.DIM)
        if self._progress.hardest(name):
            ui.sprite(line.move_to(width=28, right=line.right), "icon/tick", 2, 0)
            ui.text(
                line.move(-34, 0),
                tr("Done", "a drill that is passed"),
                14,
                theme.GOOD,
                "right",
                bold=True,
            )
        elif name == self._next:
            ui.text(line, tr("Next"), 14, theme.GOLD_LIT, "right", bold=True)

    def _show_tally(self, ui: Ui, room: Rect) -> None:
        done, count = self._done, len(self._missions)
        tally = tr("{done} of {count} done", done=done, count=count)
        ui.text(room.move_to(height=40), tally, 24, theme.GOLD, bold=True)
        ui.bar(Rect(room.x, room.y + 48, room.width, 8), done / count, theme.GOLD)
        if self._next:
            words = tr(
                "Skirmishes and expeditions are played by rules that the campaign does not have. "
                "Each drill teaches one of them in about two minutes. Take them in any order."
            )
        else:
            words = tr("You are ready for a skirmish. The guide has every trick and commander.")
        ui.paragraph(Rect(room.x, room.y + 76, room.width, room.height - 76), words)
