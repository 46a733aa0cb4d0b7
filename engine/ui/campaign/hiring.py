"""Hiring a squad for one mission, from the classes unlocked so far."""

from collections.abc import Callable, Collection

from msgspec.structs import replace
from pygame import Rect

from engine.content.campaign.mission_file import PLAYER, Mission
from engine.content.squad import Recruit, Squad
from engine.rules.rng import Rng
from engine.ui.i18n.translate import tr, tr_name
from engine.ui.shell.app import App, Screen
from engine.ui.squads.recruiting import Market, class_of, show_model, show_roster, shuffled
from engine.ui.toolkit import theme
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui


class HiringScreen(Screen):
    """It opens with `last`, or else the mission's own squad, as far as that can be had."""

    def __init__(
        self,
        app: App,
        mission: Mission,
        classes: Collection[str],
        last: Squad | None,
        march: Callable[[Squad], None],
    ) -> None:
        super().__init__(app)
        self._map, self._catalog = mission.setup.map, mission.setup.catalog
        camp, cast = self._map.camps[PLAYER], {p.recruit.name: p for p in mission.story.people}
        self._march = march
        self._rng = Rng(mission.seed)
        self._places = len(set(camp.zone) - {post.pos for post in camp.posts})
        posted = (
            cast[post.name].recruit if post.name in cast else Recruit(post.kind, post.name)
            for post in camp.posts
        )
        self._on_duty = [replace(one, name=tr_name(one.name)) for one in posted]
        kinds = [kind for kind in self._catalog.classes if kind.name in classes]
        self._market = Market(self._catalog, kinds, camp.budget)
        usual = (shuffled(Recruit(kind), self._rng) for kind in camp.squad if kind in classes)
        self.hired = list(last.recruits if last else usual)
        while sum(class_of(self._catalog, one).price for one in self.hired) > camp.budget:
            self.hired.pop()
        self._chosen = len(self._on_duty)

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("A squad for {mission}", mission=tr(self._map.title)))
        roster, market = body.move_to(width=340), body.move_to(width=300, right=body.right)
        everyone, middle = [*self._on_duty, *self.hired], Rect(roster.right + 12, body.y, 536, 564)
        self._chosen = max(min(self._chosen, len(everyone) - 1), 0)
        self._chosen = show_roster(ui, ui.panel(roster), self._catalog, everyone, self._chosen)
        room = ui.panel(middle)
        if everyone:
            self._show_chosen(ui, room, everyone[self._chosen])
        full = tr("There is no room for more.") if len(self.hired) >= self._places else ""
        if recruit := self._market.show(ui, ui.panel(market), self.hired, full):
            self.hired.append(shuffled(recruit, self._rng))
            self._chosen = len(everyone)
        nobody = "" if self.hired else tr("Hire at least one unit.")
        go = foot.move_to(width=300, right=foot.right)
        if ui.button(go, tr("Begin"), primary=True, why_not=nobody):
            self.app.dismiss(self)
            self._march(Squad("", tuple(self.hired)))
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _show_chosen(self, ui: Ui, room: Rect, recruit: Recruit) -> None:
        room = show_model(ui, room, self._catalog, recruit, self.app.clock)
        number = self._chosen - len(self._on_duty)
        bound = tr("This unit comes on the mission anyway.") if number < 0 else ""
        if ui.button(room.move_to(height=44), tr("Dismiss"), icon="cross", why_not=bound):
            del self.hired[number]
        task = Rect(room.x, room.y + 72, room.width, room.height - 72)
        ui.text(task.move_to(height=26), tr("The task"), 20, theme.GOLD, bold=True)
        ui.paragraph(task.move(0, 36).move_to(height=task.height - 36), tr(self._map.about))
