"""`fogline edit`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from engine.cli.match_flags import note_classic
from engine.cli.options import Rules, Units
from engine.content.toml_file import Document
from engine.content.unit_data import FORMAT, catalog_with
from engine.rules.model.catalog import CLASSIC, STANDARD


def edit(
    ctx: Context,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="It need not exist yet.")] = None,
    units: Units = None,
    rules: Rules = None,
) -> None:
    """Open the map editor."""
    from engine.ui.editor.draft import Draft
    from engine.ui.editor.editor_screen import EditorScreen
    from engine.ui.shell.launch import run

    catalog = catalog_with(units, rules or _default_rules(units))
    # A bad file is reported before any window opens.
    Draft.open(file, catalog)
    run(ctx.obj, lambda app: EditorScreen(app, file, catalog))


def _default_rules(units: Path | None) -> str:
    if units and Document(units, FORMAT).format == 1:
        note_classic(f"{units} is a unit file of format 1; --rules overrides this")
        return CLASSIC
    return STANDARD
