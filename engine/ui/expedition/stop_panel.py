"""All that a stop on the road holds, shown before it is chosen."""

from collections import Counter

from msgspec.structs import replace
from pygame import Rect, Surface

from engine.content.expedition.enemy import enemy_of
from engine.content.expedition.road import Fight, Stop
from engine.content.expedition.soldier import Soldier, stats_of
from engine.content.squad import Recruit
from engine.play.expedition.battles import battle_setup
from engine.play.expedition.run import Run
from engine.play.expedition.steps import actual_prize
from engine.render.stills import map_preview
from engine.rules.model.land import Land
from engine.ui.battle.hud.names import title
from engine.ui.expedition.cards import notes_height, show_notes
from engine.ui.expedition.words import TASKS, TWISTS, IconLine, offer_notes, trait_note, trick_of
from engine.ui.i18n.translate import tr, tr_name
from engine.ui.shell.app import App
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_FACE = 56
_RED = 1
_LEAST_PICTURE = 70


class StopPanel:
    def __init__(self, app: App, run: Run) -> None:
        self._app = app
        self._run = run
        self._pictures: dict[Stop, Surface] = {}

    def show(self, ui: Ui, room: Rect, stop: Stop) -> None:
        ui.text(room.move_to(height=34), tr(stop.title), 26, theme.GOLD, bold=True)
        room = _below(room, 40)
        if stop.halt:
            room = _below(room, ui.paragraph(room, tr(stop.halt.text), 14, theme.DIM) + 4)
            _show_offers(ui, room, self._run, stop)
        elif stop.fight:
            room = _below(_show_fight(ui, room, self._run, stop, stop.fight), 6)
            if ui.drawing and room.height >= _LEAST_PICTURE:
                ui.image(room, self._picture(stop))

    def _picture(self, stop: Stop) -> Surface:
        """The ground, with the company on it but not the enemy."""
        if stop not in self._pictures:
            setup = battle_setup(self._run, stop)
            ours, theirs = setup.map.camps
            gamemap = replace(setup.map, camps=(ours, replace(theirs, posts=())))
            self._pictures[stop] = map_preview(Land(gamemap, setup.catalog), self._app.paints)
        return self._pictures[stop]


def _show_offers(ui: Ui, room: Rect, run: Run, stop: Stop) -> None:
    offers = [(offer.bargain.label, offer_notes(run, offer)) for offer in stop.offers]
    spelt = sum(34 + notes_height(ui, room.width, notes) for _, notes in offers) <= room.height
    for label, notes in offers:
        room = show_notes(ui, _heading(ui, room, tr(label)), notes, spelt)


def _show_fight(ui: Ui, room: Rect, run: Run, stop: Stop, fight: Fight) -> Rect:
    shown = [TASKS[fight.task], *filter(None, [TWISTS.get(fight.twist)])]
    notes = [IconLine(note.icon, tr(note.text), tip=tr(note.tip)) for note in shown]
    if fight.leader:
        notes.append(trait_note(trick_of(run, fight.leader.who.kind), theme.BAD))
    room = show_notes(ui, room, notes)
    name = tr_name(fight.leader.who.name) if fight.leader else tr(fight.band.name)
    words = tr("{band}, in force", band=name) if stop.sort == "hard" else name
    room = _heading(ui, room, words)
    # An alarm is spent on the next battle, so it is not counted against those beyond.
    percent = run.enemy_percent if stop in run.ways_on else run.hardship.strength
    room = _show_enemy(ui, room, run, fight, percent)
    if prize := offer_notes(run, actual_prize(run, fight.prize)):
        room = _heading(ui, room, tr("For a victory"))
        return show_notes(ui, room, prize, notes_height(ui, room.width, prize) <= room.height)
    return room


def _show_enemy(ui: Ui, room: Rect, run: Run, fight: Fight, percent: int) -> Rect:
    enemy, across = enemy_of(run.book, fight, percent), (room.width + 2) // (_FACE + 2)
    for place, one in enumerate(enemy):
        down, along = divmod(place, across)
        frame = Rect(room.x + along * (_FACE + 2), room.y + down * (_FACE + 2), _FACE, _FACE)
        stats = stats_of(run.book, Soldier(Recruit(one.kind), one.traits), run.hardship.foe_traits)
        facts = tr("{hp} health, {attack} attack.", hp=stats.hp, attack=stats.attack)
        tip = f"{tr_name(one.name) or title(one.kind)}: {facts} {tr(stats.about)}"
        ui.spot(frame, f"foe {place}", tip=tip)
        ui.plate(frame, theme.WELL, theme.RAISED, bevel=False)
        who = fight.leader.who if fight.leader and not place else Recruit(one.kind)
        show_face(ui, frame.inflate(-8, -8), run.book.catalog, who, _RED)
        for grade in range(len(one.traits)):
            ui.icon(Rect(frame.right - 20, frame.y + 2 + 15 * grade, 18, 18), "merit")
    room = _below(room, -(-len(enemy) // across) * (_FACE + 2) + 2)
    counts = Counter(tr_name(one.name) or title(one.kind) for one in enemy)
    names = [name if count == 1 else f"{name} x{count}" for name, count in counts.items()]
    if veterans := sum(bool(one.traits) for one in enemy):
        names[-1] += ". " + tr("Veterans: {count}", count=veterans)
    return _below(room, ui.paragraph(room, ", ".join(names), theme.SMALL, theme.DIM))


def _heading(ui: Ui, room: Rect, words: str) -> Rect:
    line = Rect(room.x, room.y + 7, room.width, 24)
    ui.text(line, words, theme.LABEL, theme.TEXT, bold=True)
    start = line.x + ui.text_width(words, theme.LABEL, bold=True) + 10
    if start + 24 < line.right:
        ui.rule(start, line.right, line.centery)
    return _below(room, 34)


def _below(room: Rect, height: int) -> Rect:
    return Rect(room.x, room.y + height, room.width, room.height - height)
