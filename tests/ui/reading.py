"""What a player can read in one frame."""

from typing import NamedTuple
from unittest.mock import patch


class Reading(NamedTuple):
    text: str
    cut_short: list
    sprites: list


def on_screen(player):
    ui = player.app.ui
    ui.kept.clear()
    with (
        patch.object(ui.fonts, "fit", wraps=ui.fonts.fit) as fit,
        patch.object(ui, "sprite", wraps=ui.sprite) as sprite,
    ):
        player.picture()
    lines = [call.args for call in fit.call_args_list]
    return Reading(
        " ".join(line[0] for line in lines),
        [line[0] for line in lines if ui.fonts.fit(*line) != line[0]],
        [call.args[1] for call in sprite.call_args_list],
    )
