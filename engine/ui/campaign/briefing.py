"""What a player is told of a mission before setting out."""

from functools import lru_cache

from pygame import Rect, Surface

from engine.content.campaign.mission_file import Mission
from engine.play.campaign.progress import Progress
from engine.render.scene_builder import stage_ground
from engine.render.sprites.recolour import Paints
from engine.render.stills import scene_picture
from engine.rules.model.land import Land, land_of
from engine.ui.campaign.medal_icons import LEVELS, show_medal
from engine.ui.i18n.translate import tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_LARGEST_SKETCH = 40


def show_briefing(ui: Ui, room: Rect, mission: Mission, number: int, progress: Progress) -> None:
    gamemap, story = mission.setup.map, mission.story
    head, best = room.move_to(height=22), progress.hardest(story.mission)
    ui.text(head, tr("Mission {number}", number=number), 14, theme.DIM)
    won = tr("Won on {level}", level=tr(LEVELS[best])) if best else ""
    ui.text(head, won, 14, theme.GOOD, "right")
    name = tr(gamemap.title)
    size = 26 if ui.text_width(name, 26, bold=True) <= room.width else 20
    ui.text(Rect(room.x, room.y + 22, room.width, 38), name, size, theme.GOLD, bold=True)
    picture = Rect(room.x, room.y + 66, room.width, 180)
    ui.plate(picture, theme.WELL, theme.RAISED, bevel=False)
    if ui.drawing and max(gamemap.width, gamemap.height) <= _LARGEST_SKETCH:
        land = land_of(gamemap, mission.setup.catalog)
        ui.image(picture.inflate(-12, -12), _sketch(land, ui.paints, ui.paints.tint()))
    medals = room.move_to(height=46 * len(story.medals), bottom=room.bottom)
    about = Rect(room.x, picture.bottom + 12, room.width, medals.top - picture.bottom - 18)
    ui.paragraph(about, tr(gamemap.about), 15)
    ui.fill(Rect(room.x, medals.top - 4, room.width, 2), theme.RAISED)
    for medal, line in zip(story.medals, rows(medals, 46, 0), strict=False):
        show_medal(ui, line, medal.text, progress.hardest(story.mission, medal.feat))


@lru_cache(maxsize=4)
def _sketch(land: Land, paints: Paints, palette: object) -> Surface:
    """The ground alone: where the enemy stands is for the player to find out."""
    picture = scene_picture(stage_ground(land), paints, sky=False)
    return picture.subsurface(picture.get_bounding_rect())
