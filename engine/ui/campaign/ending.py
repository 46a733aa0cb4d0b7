"""The last conversation, and then the medals of the whole campaign."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from engine.content.campaign.folder import Campaign
from engine.content.campaign.story import Level, Story
from engine.play.campaign.progress import Progress
from engine.render.colour.palette import Hour
from engine.ui.campaign.chapter_map import ChapterMap
from engine.ui.campaign.dialogue_screen import DialogueScreen
from engine.ui.campaign.medal_icons import LEVELS, medal_sprite
from engine.ui.i18n.translate import Plural, tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.page import clear
from engine.ui.toolkit.widgets import Ui


class EndingScreen(Screen):
    music = "result"
    hour = Hour.DUSK

    def __init__(
        self,
        app: App,
        campaign: Campaign,
        progress: Progress,
        stories: Sequence[Story],
        chapter_map: ChapterMap | None,
    ) -> None:
        super().__init__(app)
        self._campaign = campaign
        self._chapter_map = chapter_map
        self._is_told = not campaign.ending
        self.medals = Counter(
            progress.hardest(story.mission, medal.feat)
            for story in stories
            for medal in story.medals
        )

    def update(self, seconds: float) -> None:
        if not self._is_told:
            self._is_told, campaign = True, self._campaign
            self.app.push(
                DialogueScreen(self.app, campaign.ending, campaign.people, campaign.catalog)
            )

    def show(self, ui: Ui) -> None:
        if self._chapter_map:
            count = len(self._chapter_map.chapter.missions)
            party = [person for person in self._campaign.people if not person.foe]
            lit = [True] * count, [Level.NORMAL] * count
            self._chapter_map.draw(ui, ui.area.move(0, -50), *lit, party, count // 2)
        else:
            clear(ui)
        if ui.active and self._is_told:
            self._show_tally(ui)

    def _show_tally(self, ui: Ui) -> None:
        box = Rect(0, 0, 720, 190).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 24))
        room = ui.panel(box, edge=theme.GOLD_DEEP)
        ui.text(room.move_to(height=48), tr("The End"), 38, theme.GOLD, "centre", bold=True)
        total = self.medals.total()
        won = tr(
            Plural("{won} of {all} medal", "{won} of {all} medals", by="all"),
            won=total - self.medals[None],
            all=total,
        )
        ui.text(room.move(0, 50).move_to(height=24), won if total else "", 16, theme.DIM, "centre")
        *boxes, onward = columns(room.move_to(height=48, bottom=room.bottom), 4)
        for level, spot in zip(Level, boxes if total else (), strict=False):
            ui.sprite(spot.move_to(width=48), medal_sprite(level), 3, 0)
            ui.text(spot.move(54, 0), f"{self.medals[level]}  {tr(LEVELS[level])}", bold=True)
        if ui.button(onward, tr("Map"), primary=True) or ui.backed_out():
            self.app.dismiss(self)
