"""Writes the templates that translators fill in, and brings each translation up to date."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from itertools import chain, takewhile
from pathlib import Path
from typing import Annotated

import typer
from babel import UnknownLocaleError
from babel.core import Locale
from babel.messages.catalog import Catalog as PoFile
from babel.messages.catalog import Message
from babel.messages.pofile import write_po

from engine.content.campaign.folder import BUILT_IN, DRILLS, read_campaign
from engine.content.campaign.story import Level
from engine.content.expedition.rulebook import built_in_rulebook
from engine.disk import write_atomically
from engine.errors import FoglineError
from engine.ui.i18n import data_phrases as data
from engine.ui.i18n import source_phrases as source
from engine.ui.i18n.languages import SHIPPED, files_by_language
from engine.ui.i18n.po_file import key_of, read_file

_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""Fixed, so that a file changes only when its phrases do."""


def templates() -> dict[str, PoFile]:
    """By domain. A phrase is in the first that uses it."""
    campaign, drills = read_campaign(BUILT_IN), read_campaign(DRILLS)
    missions = campaign.missions
    taught = list(takewhile(lambda n: campaign.mission(n, Level.NORMAL).story.lessons, missions))
    seen: set[str] = set()
    return {
        domain: _template(chain(*parts), seen)
        for domain, *parts in (
            ("interface", source.in_interface(), data.in_game()),
            ("tutorial", data.in_outline(campaign), data.in_missions(campaign, taught),
             data.in_outline(drills), data.in_missions(drills, drills.missions)),
            ("messages", source.in_messages()),
            ("expedition", data.in_expeditions(built_in_rulebook())),
            ("story", data.in_missions(campaign, missions), data.in_talk("end", campaign.ending)),
        )
    }  # fmt: skip


def _campaign_templates(folder: Path) -> dict[str, PoFile]:
    own = read_campaign(folder)
    parts = [data.in_outline(own), data.in_missions(own, own.missions)]
    seen = set(map(key_of, read_file(SHIPPED / "interface.pot")))
    return {"campaign": _template(chain(*parts, data.in_talk("end", own.ending)), seen)}


def _template(messages: Iterable[Message], seen: set[str]) -> PoFile:
    template = _new_file()
    for message in messages:
        if key_of(message) not in seen:
            template[message.id] = message
    seen.update(map(key_of, template))
    return template


def _new_file(locale: Locale | None = None) -> PoFile:
    return PoFile(
        locale,
        header_comment="# Fogline. docs/languages.md says how to translate it.",
        project="Fogline",
        version="",
        creation_date=_DATE,
        language_team=(locale.display_name or "").capitalize() if locale else None,
        fuzzy=False,
    )


def _write(path: Path, file: PoFile) -> None:
    for message in file:
        # Babel takes "{share}% of" for a printf pattern, which editors would then insist on.
        message.flags -= {"python-format", "python-brace-format"}
    write_po(written := BytesIO(), file, width=0, include_lineno=False)
    write_atomically(path, written.getvalue())


def main(
    new: Annotated[str, typer.Option(help="Begin a language, by a code such as pt_BR.")] = "",
    campaign: Annotated[Path | None, typer.Option(help="Do it for this campaign's folder.")] = None,
) -> None:
    folder = campaign / "lang" if campaign else SHIPPED
    try:
        locale = Locale.parse(new) if new else None
        domains = _campaign_templates(campaign) if campaign else templates()
        for domain, template in domains.items():
            _write(folder / f"{domain}.pot", template)
            if new and not (first := folder / new / f"{domain}.po").exists():
                _write(first, _new_file(locale))
            for path in chain(*files_by_language(folder).values()):
                if path.name == f"{domain}.po":
                    file = read_file(path)
                    file.update(template)
                    _write(path, file)
    except (FoglineError, UnknownLocaleError, ValueError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
