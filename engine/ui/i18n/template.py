"""Gathers every phrase of the interface into the template that translators fill in."""

import ast
from collections.abc import Iterator
from pathlib import Path

from engine.content.expedition.enemy import CHIEFS
from engine.content.expedition.rulebook import Rulebook, built_in_rulebook
from engine.content.maps.library import mission_maps, open_map, skirmish_maps
from engine.content.toml_file import quote
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.play.expedition.steps import Obstacle
from engine.play.lan.chat_lines import WORDING
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import SIDE_NAMES
from engine.render.sprites.wardrobe import CHOICES
from engine.rules.model.catalog import Catalog
from engine.rules.model.refusal import Refusal
from engine.ui.i18n.translate import TEMPLATE

_HEADER = """\
# Every phrase of the interface. Rebuild it with `python -m engine.ui.i18n.template`.
# To translate, copy it to lang/<Language>.toml in your Fogline folder and fill in the
# right-hand sides. Keep each {name} as it is. A phrase left empty stays in English.

"""


def template() -> str:
    phrases = sorted({*_in_source(), *_in_data()} - {""})
    return _HEADER + "".join(f'{quote(phrase)} = ""\n' for phrase in phrases)


def _in_source() -> Iterator[str]:
    for path in Path(__file__).parents[1].rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [ast.Constant(str(phrase)), *_]):
                    yield phrase


def _in_data() -> Iterator[str]:
    yield from (reason.value for reason in Refusal)
    yield from (phrase for look in ABILITY_LOOKS.values() for phrase in look.phrases)
    yield from SIDE_NAMES
    yield from WORDING.values()
    yield from (option for options in CHOICES.values() for option in options)
    for rules in RULE_SETS:
        yield from _in_rule_set(rules)
    yield from _in_expeditions(built_in_rulebook())


def _in_expeditions(book: Rulebook) -> Iterator[str]:
    tables = book.tables
    yield from _in_catalog(book.catalog)
    yield from (obstacle.value for obstacle in Obstacle)
    yield from (*(name for _, name in CHIEFS.values()), *(level.about for level in tables.levels))
    for region in tables.regions:
        yield from (region.name, region.about, *region.places)
        yield from (band.name for band in (*region.bands, *(one.band for one in region.leaders)))
        yield from (leader.words for leader in region.leaders)
    for halt in tables.halts:
        yield from (halt.title, halt.text)
        yield from (words for offer in halt.offers for words in (offer.label, offer.told))


def _in_rule_set(rules: str) -> Iterator[str]:
    catalog = built_in_catalog(rules)
    yield from _in_catalog(catalog)
    yield from (open_map(name, catalog).about for name in skirmish_maps(rules) | mission_maps())


def _in_catalog(catalog: Catalog) -> Iterator[str]:
    yield from (terrain.name.capitalize() for terrain in catalog.terrain)
    for kind in catalog.classes:
        yield from (kind.name.capitalize(), kind.about)
    for trait in catalog.traits:
        yield from (trait.name.capitalize(), trait.about)
    for one in catalog.commanders:
        yield from (one.name.capitalize(), one.about, one.power_name, one.power_about)


if __name__ == "__main__":
    TEMPLATE.write_bytes(template().encode())
