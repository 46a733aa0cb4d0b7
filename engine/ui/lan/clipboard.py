"""Copying and pasting by a button, which a mouse and a pad can press too."""

import pygame

from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App


def copy(app: App, text: str, notice: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        app.toasts.warn(tr("The clipboard cannot be used."))
    else:
        app.toasts.tell(notice)


def paste(app: App) -> str:
    try:
        text = pygame.scrap.get_text().strip()
    except pygame.error:
        text = ""
    if not text:
        app.ui.refusals.append(tr("There is no text on the clipboard."))
    return text
