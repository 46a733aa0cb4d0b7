"""The ways in to a campaign, and what happens when its files or its progress cannot be read."""

from collections.abc import Callable
from pathlib import Path

from engine.content.campaign.folder import DRILLS, Campaign, installed_campaigns, read_campaign
from engine.disk import set_aside
from engine.errors import FoglineError, InputError
from engine.play.campaign.progress import Progress, progress_path
from engine.play.match import Match
from engine.ui.campaign.campaign_picker import CampaignPicker
from engine.ui.campaign.drill_list import DrillList
from engine.ui.campaign.map_screen import CampaignMapScreen
from engine.ui.campaign.start import mission_battle
from engine.ui.i18n.translate import add_translations, tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import Answer, Dialog


def campaign_screen(app: App, campaign: Campaign | None = None) -> Screen:
    """Without a campaign, it asks which, if there is more than one."""
    if campaign:
        return _road(app, campaign)
    campaigns, faults = installed_campaigns()
    if len(campaigns) == 1 and not faults:
        return _road(app, campaigns[0])
    for one in campaigns:
        _translate(app, one)
    return CampaignPicker(app, campaigns, faults, _road)


def drills_screen(app: App) -> Screen:
    drills = read_campaign(DRILLS)
    return _with_progress(app, drills, lambda progress: DrillList(app, drills, progress))


def mission_screen(app: App, campaign: Campaign, name: str) -> Screen:
    """One mission over its campaign's map, whether or not the player has come that far."""
    road = _road(app, campaign, name)
    if not isinstance(road, CampaignMapScreen):
        return road
    app.push(road)
    return road.set_out(road.progress.dressed(campaign).mission(name, road.progress.level))


def resume_mission(app: App, match: Match, path: Path | None) -> Screen:
    """A save holds its whole mission, so it goes on even if the campaign's folder has gone."""
    story = match.record.story
    assert story is not None
    try:
        progress = Progress.read(progress_path(story.campaign))
    except InputError as error:
        app.toasts.warn(tr_message(error))
        return mission_battle(app, match, Progress(progress_path(story.campaign)), path)
    for campaign in installed_campaigns()[0]:
        if campaign.id == story.campaign and story.mission in campaign.missions:
            _translate(app, campaign)
            app.push(CampaignMapScreen(app, campaign, progress, story.mission))
    return mission_battle(app, match, progress, path)


def _road(app: App, campaign: Campaign, at: str = "") -> Screen:
    _translate(app, campaign)
    return _with_progress(app, campaign, lambda read: CampaignMapScreen(app, campaign, read, at))


def _translate(app: App, campaign: Campaign) -> None:
    try:
        add_translations(campaign.folder / "lang")
    except InputError as error:
        app.toasts.warn(tr_message(error))


def _with_progress(app: App, campaign: Campaign, screen: Callable[[Progress], Screen]) -> Screen:
    path = progress_path(campaign.id)

    def start_afresh() -> None:
        try:
            kept = set_aside(path)
        except FoglineError as error:
            app.toasts.warn(tr_message(error))
        else:
            app.toasts.tell(tr("The old file is kept as {file}.", file=kept.name))
            app.push(_with_progress(app, campaign, screen))

    try:
        return screen(Progress.read(path))
    except InputError as error:
        answers = [Answer(tr("Start afresh"), start_afresh), Answer(tr("Back"))]
        return Dialog(app, tr("Your progress could not be read"), tr_message(error), answers)
