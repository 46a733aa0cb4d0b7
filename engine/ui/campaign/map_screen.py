"""The campaign's map: choosing a mission and a level, and setting out."""

from functools import cache
from pathlib import Path

from pygame import Rect

from engine.content.campaign.folder import Campaign
from engine.content.campaign.mission_file import PLAYER, Mission
from engine.content.campaign.story import Level
from engine.content.squad import Squad
from engine.errors import InputError
from engine.play.campaign.attempt import begin
from engine.play.campaign.progress import Progress
from engine.play.campaign.unfinished import unfinished
from engine.play.storage.match_files import read_save
from engine.ui.battle.hud.names import title
from engine.ui.campaign.briefing import show_briefing
from engine.ui.campaign.cast_screen import CastScreen
from engine.ui.campaign.chapter_map import ChapterMap
from engine.ui.campaign.ending import EndingScreen
from engine.ui.campaign.hiring import HiringScreen
from engine.ui.campaign.medal_icons import LEVELS, medal_sprite
from engine.ui.campaign.mission_screen import MissionScreen
from engine.ui.campaign.start import keep_progress, mission_battle
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.dialog import Dialog, cannot_open
from engine.ui.toolkit.page import back_button, clear
from engine.ui.toolkit.widgets import Ui

_PANEL = 330


class CampaignMapScreen(Screen):
    music = "title"

    def __init__(self, app: App, campaign: Campaign, progress: Progress, at: str = "") -> None:
        super().__init__(app)
        self.campaign = campaign
        self.progress = progress
        self._frontier = progress.next_mission(campaign)
        self.chosen = at or self._frontier or campaign.missions[-1]
        self._read = cache(self._read_mission)
        self._chapter_map = cache(self._build_chapter_map)
        self._unfinished: dict[tuple[str, Level], Path | None] = {}
        self._squads: dict[str, Squad] = {}

    def update(self, seconds: float) -> None:
        """Back from a first win, the party moves on."""
        was, now = self._frontier, self.progress.next_mission(self.campaign)
        if any(isinstance(screen, MissionScreen) for screen in self.app.screens):
            self._unfinished.clear()
        if self.app.top is not self or was is None or was == now:
            return
        self._frontier, self.chosen, self.focus = now, now or was, None
        won = self._read(was, Level.NORMAL)
        for kind in won.unlocks if isinstance(won, Mission) else ():
            self.app.toasts.tell(tr("A new class is for hire: {kind}.", kind=title(kind)))
        if now is None:
            self._show_ending()

    def show(self, ui: Ui) -> None:
        area = ui.area.inflate(-32, -32)
        panel = area.move_to(width=_PANEL, right=area.right)
        room = area.move_to(width=area.width - _PANEL - 16)
        self._show_chapter(ui, room)
        self._show_mission(ui, ui.panel(panel))
        self._show_foot(ui, room.move_to(height=48, bottom=room.bottom))

    def set_out(self, mission: Mission, replaces: Path | None = None) -> Screen:
        """The mission, or first the hiring for it. `replaces` is the autosave of a past attempt."""
        app, name, names = self.app, mission.story.mission, self.campaign.missions

        def battle(squad: Squad | None) -> Screen:
            match = begin(mission, squad)
            return mission_battle(app, match, self.progress, replaces, briefed=False)

        def march(squad: Squad) -> None:
            self._squads[name] = squad
            app.push(battle(squad))

        if not mission.setup.map.camps[PLAYER].zone:
            return battle(None)
        # An author may open a mission without having won those before it.
        earlier = names[: names.index(name)]
        passed = [one for one in names if one in earlier or self.progress.hardest(one)]
        try:
            classes = self.campaign.for_hire(passed)
        except InputError as error:
            return Dialog(app, tr("That cannot be opened"), tr_message(error))
        return HiringScreen(app, mission, classes, self._squads.get(name), march)

    def _read_mission(self, name: str, level: Level) -> Mission | InputError:
        try:
            return self.progress.dressed(self.campaign).mission(name, level)
        except InputError as error:
            return error

    def _build_chapter_map(self, first_mission: str) -> ChapterMap | None:
        """With none, the first mission's briefing says what is wrong."""
        try:
            return ChapterMap(self.app, self.campaign, self.campaign.chapter_of(first_mission))
        except InputError:
            return None

    def _show_chapter(self, ui: Ui, room: Rect) -> None:
        campaign, progress = self.campaign, self.progress
        chapter = campaign.chapter_of(self.chosen)
        names, chapter_map = chapter.missions, self._chapter_map(chapter.missions[0])
        is_open = [progress.is_open(campaign, name) for name in names]
        if chapter_map:
            party = [person for person in progress.dressed(campaign).people if not person.foe][:2]
            wins = [*map(progress.hardest, names)]
            chapter_map.draw(ui, room.move(0, 6), is_open, wins, party, names.index(self.chosen))
        else:
            clear(ui)
        number = campaign.chapters.index(chapter) + 1
        over = tr("{campaign}  ·  Chapter {number}", campaign=tr(campaign.title), number=number)
        line = Rect(room.x + 12, room.y, room.width, 24)
        ui.text(line, over, 14, theme.DIM, outline=True)
        ui.text(line.move(0, 32), tr(chapter.title), 32, theme.GOLD, bold=True, outline=True)
        ui.paragraph(Rect(line.x, line.y + 68, 290, 60), tr(chapter.about), 14, theme.DIM)
        for stop, name in enumerate(names):
            in_a_row = room.x + 90 * (stop + 1), room.centery
            self._show_stop(ui, chapter_map.above(ui, stop) if chapter_map else in_a_row, name)

    def _show_stop(self, ui: Ui, point: tuple[int, int], name: str) -> None:
        progress, number = self.progress, self.campaign.missions.index(name) + 1
        is_open, mission = progress.is_open(self.campaign, name), self._read(name, Level.NORMAL)
        medals = (
            mission.story.medals if progress.hardest(name) and isinstance(mission, Mission) else ()
        )
        box = Rect(0, 0, 40 + 30 * len(medals), 38).move_to(midbottom=point)
        why_not = "" if is_open else tr("Win mission {number} first.", number=number - 1)
        tip = tr(mission.setup.map.title) if is_open and isinstance(mission, Mission) else ""
        icon, on = "" if is_open else "lock", name == self.chosen
        beacon = Rect(0, 0, 60, 110).move_to(midtop=point)
        pressed = ui.button(box, key=name, icon=icon, on=on, why_not=why_not, tip=tip)
        if pressed or (is_open and ui.clicked(beacon)):
            self.chosen = name
        ink = theme.GOLD_LIT if on else theme.TEXT
        ui.text(box.move_to(width=40), str(number) * is_open, 18, ink, "centre", bold=True)
        for place, medal in enumerate(medals):
            spot = Rect(box.x + 34 + 30 * place, box.y, 30, box.height)
            ui.sprite(spot, medal_sprite(progress.hardest(name, medal.feat)), 2, 0)

    def _show_mission(self, ui: Ui, room: Rect) -> None:
        progress, mission = self.progress, self._read(self.chosen, self.progress.level)
        go = room.move_to(height=54, bottom=room.bottom)
        levels = room.move_to(height=42, bottom=go.top - 10)
        room = room.move_to(height=levels.top - room.y - 10)
        if isinstance(mission, InputError):
            ui.paragraph(room, str(mission), 14, theme.BAD)
            return
        show_briefing(ui, room, mission, self.campaign.missions.index(self.chosen) + 1, progress)
        level = ui.choice(
            levels, tr("Level", "difficulty"), progress.level, [*Level], lambda n: tr(LEVELS[n])
        )
        if level is not progress.level:
            progress.level = level
            keep_progress(self.app, progress)
        self._show_ways_on(ui, go, mission)

    def _show_ways_on(self, ui: Ui, box: Rect, mission: Mission) -> None:
        if (key := (self.chosen, mission.story.level)) not in self._unfinished:
            self._unfinished[key] = unfinished(mission)
        left, hires = self._unfinished[key], bool(mission.setup.map.camps[PLAYER].zone)
        label = tr("Start over") if left else tr("Choose a squad") if hires else tr("Begin")
        boxes = columns(box, 2 if left else 1)
        if left and ui.button(boxes[1], tr("Continue"), primary=True):
            self._resume(left)
        if ui.button(boxes[0], label, key=label if left else "Begin", primary=not left):
            self.app.push(self.set_out(mission, unfinished(mission)))

    def _show_foot(self, ui: Ui, foot: Rect) -> None:
        app, campaign, progress = self.app, self.campaign, self.progress
        cast, ending = Rect(foot.x + 168, foot.y, 160, 48), Rect(foot.x + 336, foot.y, 160, 48)
        if any(not person.foe for person in campaign.people) and ui.button(cast, tr("Cast")):
            app.push(CastScreen(app, campaign, progress, self._read.cache_clear))
        if self._frontier is None and ui.button(ending, tr("Ending")):
            self._show_ending()
        here = campaign.chapter_of(self.chosen)
        reached = [c for c in campaign.chapters if progress.is_open(campaign, c.missions[0])]
        if len(reached) > 1:
            box = foot.move_to(width=300, right=foot.right)
            there = ui.choice(box, "", here, reached, lambda c: tr(c.title), key="chapter")
            if there is not here:
                self.chosen = (
                    self._frontier if self._frontier in there.missions else there.missions[0]
                )
        if back_button(ui, foot):
            app.dismiss(self)

    def _resume(self, autosave: Path) -> None:
        try:
            self.app.push(mission_battle(self.app, read_save(autosave), self.progress, autosave))
        except InputError as error:
            self._unfinished.clear()
            cannot_open(self.app, tr_message(error))

    def _show_ending(self) -> None:
        missions = (self._read(name, Level.NORMAL) for name in self.campaign.missions)
        stories = [mission.story for mission in missions if isinstance(mission, Mission)]
        chapter_map = self._chapter_map(self.campaign.chapters[-1].missions[0])
        campaign = self.progress.dressed(self.campaign)
        self.app.push(EndingScreen(self.app, campaign, self.progress, stories, chapter_map))
