"""The guide's tabs, and the cards on each."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from engine.content.maps.layers import bare_map
from engine.render.scene import Scene
from engine.render.sprites.unit_sprites import known_look
from engine.render.stills import scene_picture
from engine.rules.model.catalog import Catalog, Terrain
from engine.rules.model.land import Land
from engine.ui.battle.hud.faces import show_face
from engine.ui.battle.hud.names import LOCAL_NAMES, title
from engine.ui.battle.hud.unit_card import STATS, show_stats
from engine.ui.i18n.translate import Plural, mark, tr
from engine.ui.menus.guide import diagrams, topics
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_RULES = (
    ("icon/beacon", mark("Winning"), mark(
        "End your turn on a beacon to take it. Each one you hold scores a point as your turn "
        "begins. Race to the target score, lead when the rounds run out, or rout the enemy. The "
        "score panel says what would end the match."
    )),
    ("icon/move", mark("Your turn"), mark(
        "Each unit may move, then act. Hover to draw a path, and click to place a ghost. Nothing "
        "happens until you confirm, and cancelling is free."
    )),
    ("icon/strike", mark("Combat"), mark(
        "There are no dice. Damage is attack, +{height} from higher ground and +{back} from "
        "behind, less armour and cover. A survivor that sees you and has you in range replies for "
        "half, once a round, unless hit from behind."
    )),
    ("icon/sight", mark("Fog"), mark(
        "High ground sees further; ridges and walls block sight; forest hides a unit from all but "
        "its neighbours. Walk into a hidden enemy and you lose your action. Attacking gives you "
        "away until your next turn."
    )),
    ("icon/lay", mark("Mines"), mark(
        "A mine deals {mine} and ends the unit's turn. Each tile you walk on shows how many mines "
        "lie on the eight around it. Striped tiles are in doubt. Flag all of a number's mines, and "
        "the rest of its tiles turn green."
    )),
    ("reading/doubt/1", mark("A Scout's numbers"), mark(
        "A Scout also reads the four tiles beside it. Such a number stands on a triangle: nobody "
        "has been there, and the tile itself may be mined. Only a bare number marks swept ground."
    )),
    ("icon/heart", mark("Reading a unit"), mark(
        "The plate at its feet shows its class, its health and the way that it faces, and goes "
        "dark once it has acted. Red brackets mark the tiles that enemies in sight could strike."
    )),
    ("icon/shove", mark("Shoving"), mark(
        "A shoved unit takes {collision} if something is in the way, and {fall} for each level "
        "that it drops beyond the first. It sets off mines, and drowns in deep water."
    )),
)  # fmt: skip
_CARDS, _COMMANDERS, _LARGE_CARDS = 12, 6, 4


class _Tab(NamedTuple):
    name: str
    show: Callable[[Ui, Rect], None]
    cards: int
    per_page: int = _CARDS


class GuideScreen(Screen):
    def __init__(self, app: App, catalog: Catalog) -> None:
        super().__init__(app)
        self._catalog = catalog
        self._tab = self._page = 0
        self._pictures: dict[str, Surface] = {}
        illustrated = {
            tr("Tactics"): list(topics.tactics(catalog)),
            tr("Tricks"): list(topics.tricks(catalog)),
        }
        tabs = [
            _Tab(tr("Rules"), self._show_rules, len(_RULES)),
            *(
                _Tab(name, partial(self._show_topics, cards), len(cards), _LARGE_CARDS)
                for name, cards in illustrated.items()
            ),
            _Tab(tr("Commanders"), self._show_commanders, len(catalog.commanders), _COMMANDERS),
            _Tab(tr("Classes"), self._show_classes, len(catalog.classes)),
            _Tab(tr("Terrain"), self._show_terrain, len(catalog.terrain)),
        ]
        self._tabs = [tab for tab in tabs if tab.cards]

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Guide"), title_width=144)
        strip = Rect(0, body.y - 52, 140 * len(self._tabs), 42).move_to(centerx=body.centerx - 30)
        for number, box in enumerate(columns(strip, len(self._tabs))):
            if ui.button(box, self._tabs[number].name, on=number == self._tab):
                self._tab, self._page = number, 0
        tab, corner = self._tabs[self._tab], foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, corner, self._page, tab.cards, tab.per_page)
        tab.show(ui, body)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _show_rules(self, ui: Ui, body: Rect) -> None:
        tuning = self._catalog.tuning
        for (sprite, heading, text), card in zip(_RULES, _cards(body, 2, 4), strict=True):
            ui.panel(card)
            inside = card.inflate(-32, -20)
            ui.sprite(inside.move_to(width=56), sprite, 3, 0)
            words = Rect(inside.x + 72, inside.y, inside.width - 72, 26)
            ui.text(words, tr(heading), 19, theme.GOLD, bold=True)
            text = tr(
                text,
                height=tuning.height_bonus,
                back=tuning.back_bonus,
                mine=tuning.mine_damage,
                collision=tuning.collision_damage,
                fall=tuning.fall_damage,
            )
            ui.paragraph(words.move(0, 26).move_to(height=inside.height - 24), text, 14)

    def _show_topics(self, cards: list[topics.Topic], ui: Ui, body: Rect) -> None:
        shown = cards[self._page * _LARGE_CARDS :]
        for topic, card in zip(shown, _cards(body, 2, 2), strict=False):
            ui.panel(card)
            if topic.heading not in self._pictures:
                self._pictures[topic.heading] = diagrams.picture(topic.diagram(self._catalog))
            ui.image(
                Rect(card.x + 12, card.y + 16, 330, card.height - 32), self._pictures[topic.heading]
            )
            words = Rect(card.x + 354, card.y + 18, card.width - 370, 34)
            ui.sprite(words.move_to(width=32), f"icon/{topic.icon}", 2, 0)
            ui.text(words.inflate(-40, 0).move(20, 0), topic.heading, 19, theme.GOLD, bold=True)
            told = ui.paragraph(words.move(0, 42).move_to(height=200), topic.text, 14)
            foot = words.move(0, 50 + told).move_to(height=40)
            ui.paragraph(foot, topic.small_print, theme.SMALL, theme.DIM)

    def _show_commanders(self, ui: Ui, body: Rect) -> None:
        commanders = self._catalog.commanders[self._page * _COMMANDERS :]
        how = tr("Wounds and conceded points charge a power. Only your team sees your charge.")
        ui.text(Rect(body.x, body.bottom + 12, body.width, 48), how, 14, theme.DIM, "centre")
        for commander, card in zip(commanders, _cards(body, 2, 3), strict=False):
            ui.panel(card)
            show_face(ui, Rect(card.x + 14, card.centery - 76, 152, 152), commander, 0)
            name = Rect(card.x + 182, card.y + 12, card.width - 198, 26)
            ui.text(name, title(commander.name), 19, theme.GOLD, bold=True)
            ui.paragraph(name.move(0, 28).move_to(height=40), tr(commander.about), 14)
            power = name.move(0, 76)
            ui.text(power, tr(commander.power_name), 16, theme.GOLD, bold=True)
            ui.text(power, tr("Charge: {charge}", charge=commander.charge), 13, theme.DIM, "right")
            ui.paragraph(power.move(0, 26).move_to(height=60), tr(commander.power_about), 14)

    def _show_classes(self, ui: Ui, body: Rect) -> None:
        legend = Rect(body.centerx - 290, body.bottom + 12, 600, 48)
        for (icon, label), box in zip(STATS.items(), columns(legend, len(STATS)), strict=True):
            ui.sprite(box.move_to(width=32), f"icon/{icon}", 2, 0)
            ui.text(box.move(38, 0), tr(label), 14, theme.DIM)
        kinds = self._catalog.classes[self._page * _CARDS :]
        for kind, card in zip(kinds, _cards(body, 3, 4), strict=False):
            ui.panel(card)
            portrait = Rect(card.x + 12, card.centery - 48, 96, 96)
            ui.portrait(portrait, f"portrait/{known_look(ui.paints, kind.look)}", 0)
            name, figures, about = rows(
                Rect(card.x + 120, card.y + 10, card.width - 134, 0), 24, 2, 3
            )
            ui.text(name, title(kind.name), 17, theme.GOLD, bold=True)
            price = (
                tr(Plural("{price} point", "{price} points"), price=kind.price)
                if kind.price
                else tr("Missions only")
            )
            ui.text(name, f"{tr('{hp} hp', hp=kind.hp)} · {price}", 12, theme.DIM, "right")
            show_stats(ui, figures, kind)
            ui.paragraph(about.move_to(height=60), tr(kind.about), theme.SMALL)

    def _show_terrain(self, ui: Ui, body: Rect) -> None:
        grounds = list(enumerate(self._catalog.terrain))[self._page * _CARDS :]
        for (number, terrain), card in zip(grounds, _cards(body, 3, 4), strict=False):
            ui.panel(card)
            ui.image(
                Rect(card.x - 34, card.y - 44, 208, 224), _tile_picture(terrain, self._catalog)
            )
            words = Rect(card.x + 140, card.y + 14, card.width - 154, 26)
            ui.text(words, title(terrain.name), 17, theme.GOLD, bold=True)
            ui.paragraph(words.move(0, 28).move_to(height=80), self._facts(number), theme.SMALL)

    def _facts(self, number: int) -> str:
        terrain = self._catalog.terrain[number]
        costs = {kind.name: kind.costs[number] for kind in self._catalog.classes if not kind.flies}
        usual = max(costs.values(), key=list(costs.values()).count, default=0)
        facts = [
            tr("Costs {cost} to enter.", cost=usual) if usual else tr("Only flyers can cross.")
        ]
        facts += [f"{title(name)}: {cost}." for name, cost in costs.items() if cost != usual]
        facts += [tr("Cover takes {cover} off each blow.", cover=terrain.cover)] * (
            terrain.cover > 0
        )
        facts += [tr("Hides a unit from all but its neighbours.")] * terrain.conceals
        facts += [tr("Blocks sight.")] * terrain.blocks_sight
        facts += [tr("A unit shoved in drowns.")] * terrain.drowns
        facts += (
            [tr("Burns to {remains}.", remains=title(terrain.burns_to))] if terrain.burns_to else []
        )
        facts += (
            [tr("Falls to {remains}.", remains=title(terrain.falls_to))] if terrain.falls_to else []
        )
        local = [tr(name) for (_, of), name in LOCAL_NAMES.items() if of == terrain.name]
        facts += [tr("Elsewhere: {names}.", names=", ".join(local))] * bool(local)
        return " ".join(facts)


def _cards(body: Rect, across: int, down: int) -> list[Rect]:
    lines = rows(body, (body.height - 8 * (down - 1)) // down, 8, down)
    return [card for line in lines for card in columns(line, across)]


@cache
def _tile_picture(terrain: Terrain, catalog: Catalog) -> Surface:
    land = Land(bare_map(terrain.name, [[terrain.name]]), catalog)
    return scene_picture(Scene(land, land.grid.everywhere), sky=False)
