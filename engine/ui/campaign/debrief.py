"""How a mission ended: its medals after a win, and advice after a defeat."""

from collections.abc import Mapping

from pygame import Rect

from engine.content.campaign.story import Feat, Level, Story
from engine.play.campaign.attempt import is_won
from engine.play.campaign.medals import earned
from engine.play.match import Match
from engine.play.record import Record
from engine.rules.model.status import Ending
from engine.ui.battle.extension import MenuItem
from engine.ui.battle.hud.names import ENDINGS
from engine.ui.campaign.medal_icons import LEVELS, show_medal
from engine.ui.i18n.translate import tr
from engine.ui.results.result_frame import ResultFrame
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

_WIDTH, _MEDAL = 680, 60


class DebriefScreen(Screen):
    """`held` gives the level of each medal as it was before this attempt."""

    opaque = False
    music = "result"

    def __init__(
        self,
        app: App,
        record: Record,
        story: Story,
        held: Mapping[Feat, Level | None],
        choices: list[MenuItem],
    ) -> None:
        super().__init__(app)
        match = Match.retold(record, len(record.entries))
        self.is_won = is_won(match)
        self._match = match
        self._story = story
        self._held = held
        self._earned = earned(match)
        self._verdict = ResultFrame(app, choices, is_defeat=not self.is_won)

    def update(self, seconds: float) -> None:
        self._verdict.run(seconds)

    def show(self, ui: Ui) -> None:
        story, status = self._story, self._match.status
        assert status.outcome is not None
        advice = min(len(ui.lines(tr(story.tip), _WIDTH - 150)), 8) * line_height(theme.BODY)
        body = _MEDAL * len(story.medals) if self.is_won else advice if story.tip else 0
        facts = (
            tr(self._match.setup.map.title),
            *([tr(LEVELS[story.level])] if story.medals else []),
            tr("Round {round}", round=status.round),
        )
        # Time that runs out on both sides is a draw to the rules, but not to the player.
        ending = Ending.TIME if status.outcome.reason is Ending.DRAW else status.outcome.reason
        note = "  ·  ".join(facts) if self.is_won else tr(ENDINGS[ending])
        heading = tr("Victory") if self.is_won else tr("Defeat")
        room = self._verdict.show(ui, (_WIDTH, body + 224), heading, note).inflate(0, -14)
        if body:
            ui.plate(room.move_to(height=body + 16), theme.WELL, theme.RAISED, bevel=False)
        room = Rect(room.x + 24, room.y + 8, room.width - 48, body)
        if self.is_won:
            self._show_medals(ui, room)
        elif story.tip:
            ui.sprite(room.move_to(width=36), "icon/hint", 2, 0)
            ui.paragraph(room.move_to(x=room.x + 56, width=_WIDTH - 150), tr(story.tip))

    def _show_medals(self, ui: Ui, room: Rect) -> None:
        now, order = self._story.level, [None, *Level]
        for medal, line in zip(self._story.medals, rows(room, _MEDAL, 0), strict=False):
            before = self._held[medal.feat]
            if medal not in self._earned:
                note = tr("Won before") if before else tr("Missed")
                show_medal(ui, line, medal.text, before, note, is_lost=before is None)
            elif order.index(now) > order.index(before):
                show_medal(ui, line, medal.text, now, tr("New!"))
            else:
                show_medal(ui, line, medal.text, before, tr("Won again"))
