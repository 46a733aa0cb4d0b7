"""Finding the phrases that are in the game's data, and in a campaign's."""

from collections.abc import Iterable, Iterator

from babel.messages.catalog import Message

from engine.content.campaign.folder import Campaign
from engine.content.campaign.story import Level, Speech
from engine.content.expedition.battlefield import ENVOY_NAME
from engine.content.expedition.enemy import CHIEFS
from engine.content.expedition.rulebook import Rulebook
from engine.content.maps.layers import BIOMES
from engine.content.maps.library import mission_maps, open_map, skirmish_maps
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.play.expedition.steps import Obstacle
from engine.play.lan.chat_lines import WORDING
from engine.play.puzzles.minefields import generator
from engine.play.puzzles.scenery import OWNERS
from engine.play.puzzles.tactics import clash
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import SIDE_NAMES
from engine.render.sprites.wardrobe import CHOICES
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.refusal import Refusal


def in_game() -> Iterator[Message]:
    yield from _noted("Why an order is refused", *(reason.value for reason in Refusal))
    for look in ABILITY_LOOKS.values():
        yield from _noted(f"The action {look.label}", *look.phrases)
    yield from _noted("A side, called by its colour", *SIDE_NAMES)
    yield from _noted("News in the chat", *WORDING.values())
    yield from _noted("A biome", *(biome.capitalize() for biome in BIOMES))
    for part, options in CHOICES.items():
        yield from _noted(f"A unit's {part}", *options)
    for rules in RULE_SETS:
        catalog = built_in_catalog(rules)
        yield from _in_catalog(catalog)
        for name in sorted(skirmish_maps(rules) | mission_maps()):
            yield from _in_map(open_map(name, catalog))
    note = "In a puzzle's title, {owner}'s {place}. Use the form that the title needs"
    yield from _noted(note, *OWNERS.split(), context="owner")
    yield from _noted(note, *generator.PLACES, *clash.PLACES, context="place")


def in_expeditions(book: Rulebook) -> Iterator[Message]:
    tables = book.tables
    yield from _in_catalog(book.catalog)
    yield from _noted("Why an offer cannot be taken", *(obstacle.value for obstacle in Obstacle))
    yield from _names(ENVOY_NAME, *(name for _, name in CHIEFS.values()))
    yield from _noted("A level of difficulty", *(level.about for level in tables.levels))
    for region in tables.regions:
        yield from _noted("A region, or a place in it", region.name, region.about, *region.places)
        bands = *region.bands, *(leader.band for leader in region.leaders)
        yield from _noted("A band of enemies", *(band.name for band in bands))
        for leader in region.leaders:
            yield from _names(leader.who.name)
            yield from _noted(f"Said by {leader.who.name}", leader.words)
    for halt in tables.halts:
        offers = (words for offer in halt.offers for words in (offer.label, offer.told))
        yield from _noted(f"The halt {halt.title}", halt.title, halt.text, *offers)


def in_outline(campaign: Campaign) -> Iterator[Message]:
    """All that is seen before a mission is chosen."""
    yield from _noted("A campaign", campaign.title)
    for chapter in campaign.chapters:
        yield from _noted("A chapter", chapter.title, chapter.about)
    yield from _names(*(person.recruit.name for person in campaign.people))
    yield from _in_catalog(campaign.catalog)


def in_missions(campaign: Campaign, names: Iterable[str]) -> Iterator[Message]:
    for name in names:
        for mission in (campaign.mission(name, level) for level in Level):
            story = mission.story
            yield from _in_map(mission.setup.map)
            yield from _names(*(post.name for post in mission.setup.posts().values()))
            for talk in story.before, *story.during, story.after:
                yield from in_talk(name, talk)
            yield from _noted(f"{name}: a lesson", *(lesson.text for lesson in story.lessons))
            yield from _noted(f"{name}: a medal", *(medal.text for medal in story.medals))
            yield from _noted(f"{name}: advice after a defeat", story.tip)


def in_talk(scene: str, talk: Iterable[Speech]) -> Iterator[Message]:
    for speech in talk:
        yield from _noted(f"{scene}: said by {speech.speaker or 'the narrator'}", speech.text)


def _in_map(gamemap: GameMap) -> Iterator[Message]:
    yield from _noted(f"The map {gamemap.title}", gamemap.title, gamemap.about)
    yield from _names(*(post.name for post in gamemap.posts().values()))


def _in_catalog(catalog: Catalog) -> Iterator[Message]:
    yield from _noted("Terrain", *(terrain.name.capitalize() for terrain in catalog.terrain))
    for kind in catalog.classes:
        yield from _noted(f"The class {kind.name}", kind.name.capitalize(), kind.about)
    for trait in catalog.traits:
        yield from _noted(f"The trait {trait.name}", trait.name.capitalize(), trait.about)
    for one in catalog.commanders:
        words = one.name.capitalize(), one.about, one.power_name, one.power_about
        yield from _noted(f"The commander {one.name}", *words)


def _names(*names: str) -> Iterator[Message]:
    return _noted("What a person is called", *names, context="name")


def _noted(note: str, *phrases: str, context: str | None = None) -> Iterator[Message]:
    return (Message(text, auto_comments=[note], context=context) for text in phrases if text)
