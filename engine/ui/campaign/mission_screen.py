"""A battle that is a mission: it talks and teaches."""

from collections.abc import Callable

from pygame import Rect

from engine.content.campaign.mission_file import PLAYER
from engine.content.campaign.story import Medal, Speech
from engine.play.campaign.medals import is_lost, seen_so_far
from engine.play.campaign.progress import Progress
from engine.play.record import Record
from engine.play.session.interface import Session
from engine.render.scene import Scene
from engine.rules.model.events import Event, Triggered
from engine.rules.model.world import View
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.board_view import SIDEBAR
from engine.ui.campaign.debrief import DebriefScreen
from engine.ui.campaign.dialogue_log import DialogueLog
from engine.ui.campaign.dialogue_screen import DialogueScreen
from engine.ui.campaign.medal_icons import medal_sprite
from engine.ui.campaign.tutor import Tutor
from engine.ui.i18n.translate import tr
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.dialog import Dialog, ask
from engine.ui.toolkit.widgets import Ui


class MissionScreen(BattleScreen):
    """With `briefed`, the opening conversation has been heard already."""

    def __init__(
        self, app: App, session: Session, progress: Progress, briefed: bool = True
    ) -> None:
        assert session.story is not None
        assert session.solo is not None
        self.story = story = session.story
        self.tutor = Tutor(app, session.solo.history)
        super().__init__(app, session, _Aids(self))
        self._solo = session.solo
        self._progress = progress
        self.held = {m.feat: progress.hardest(story.mission, m.feat) for m in story.medals}
        """The level of each medal before this attempt."""
        during = [speech for number in session.status.fired for speech in story.during[number]]
        self.said = [*story.before, *during] if briefed else []
        self._unsaid = [] if briefed else [*story.before]
        self._seen = seen_so_far(session.solo.history)
        self._judged = len(self._seen)
        self.lost = self._lost_medals()
        """The medals that this attempt can no longer win, by what has been shown."""
        self.display.playback.listeners.append(self._hear)

    def update(self, seconds: float) -> None:
        display = self.display
        is_quiet = display.playback.is_still and not display.narrator.is_moving
        if self._unsaid and self.app.top is self and is_quiet:
            self._say(self._unsaid)
            self._unsaid, display.playback.is_held = [], False
        else:
            super().update(seconds)
        self.tutor.update(self.players)
        if self._judged < len(self._seen):
            self._judged, before, self.lost = len(self._seen), self.lost, self._lost_medals()
            for medal in (medal for medal in self.lost if medal not in before):
                display.narrator.note(self.describe(medal), theme.BAD)

    def describe(self, medal: Medal) -> str:
        text = tr(medal.text)
        return tr("Missed: {medal}", medal=text) if medal in self.lost else text

    def show(self, ui: Ui) -> None:
        if any(isinstance(screen, DialogueScreen) for screen in self.app.screens):
            self.display.draw(ui, self.display.scene(None))
        else:
            super().show(ui)

    def withdraw(self) -> None:
        self.app.dismiss(self)

    def restart(self) -> None:
        self.go_on_with(self._solo.restart())

    def go_on_with(self, session: Session) -> None:
        self.app.replace(self, MissionScreen(self.app, session, self._progress))

    def conclude(self, record: Record, choices: list[MenuItem]) -> None:
        app, outcome = self.app, self.session.status.outcome
        won = outcome is not None and PLAYER in outcome.winners
        # After a defeat the fog stays, so as not to spoil the next try.
        views = [] if won else [self.players.watch.team, None]
        watch = tr("Watch replay"), lambda: app.push(ReplayScreen(app, record, views))
        if won:
            self.players.reveal_all()
            choices = [watch, (tr("Play again"), self.restart), (tr("Onward"), self.leave)]
        else:
            choices = [(tr("Leave"), self.leave), watch, *choices, (tr("Try again"), self.restart)]

        def debrief() -> None:
            app.push(DebriefScreen(app, record, self.story, self.held, choices))

        if last_words := [*self._unsaid, *(self.story.after if won else ())]:
            self._unsaid = []
            self._say(last_words, debrief)
        else:
            debrief()

    def _lost_medals(self) -> list[Medal]:
        return [m for m in self.story.medals if is_lost(m, self.display.view, self._seen)]

    def _hear(self, view: View, event: Event) -> None:
        self._seen.append(event)
        if isinstance(event, Triggered) and self.story.during[event.trigger]:
            self._unsaid += self.story.during[event.trigger]
            self.display.playback.is_held = True

    def _say(self, speeches: list[Speech], then: Callable[[], None] | None = None) -> None:
        catalog, earlier = self.session.setup.catalog, tuple(self.said)
        self.said += speeches
        self.app.push(DialogueScreen(self.app, speeches, self.story.people, catalog, earlier, then))


class _Aids(Extension):
    """The lesson, the medals to play for, and a mission's entries in the menu."""

    def __init__(self, mission: MissionScreen) -> None:
        self._mission = mission

    def decorate(self, scene: Scene) -> None:
        self._mission.tutor.decorate(scene)

    def show(self, ui: Ui, display: TeamDisplay) -> None:
        mission = self._mission
        for number, medal in enumerate(() if display.board.large_map else mission.story.medals):
            box = Rect(ui.area.right - 132 + 40 * number, SIDEBAR + 58, 40, 40)
            ui.spot(box, f"medal {medal.feat}", focusable=False, tip=mission.describe(medal))
            ui.sprite(box, medal_sprite(mission.held[medal.feat], medal in mission.lost), 2, 0)
        mission.tutor.show(ui, mission.players)

    def menu(self) -> list[MenuItem]:
        mission, app, story = self._mission, self._mission.app, self._mission.story
        goals = "\n".join(map(mission.describe, story.medals))
        lost = tr("This attempt is dropped, and the mission begins again.")
        lessons = tr("Hide lessons") if mission.tutor.is_wanted else tr("Show lessons")
        entries: list[tuple[object, str, Callable[[], object]]] = [
            (goals, tr("Medals"), lambda: app.push(Dialog(app, tr("Medals"), goals))),
            (
                mission.said,
                tr("History", "of a dialogue"),
                lambda: app.push(DialogueLog(app, mission.said)),
            ),
            (story.lessons, lessons, mission.tutor.toggle),
            (
                True,
                tr("Restart"),
                lambda: ask(app, tr("Restart?"), lost, tr("Restart"), mission.restart),
            ),
        ]
        return [(label, act) for applies, label, act in entries if applies]
