"""`fogline edit`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from engine.cli.options import Units
from engine.content.unit_data import catalog_with


def edit(
    ctx: Context,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="It need not exist yet.")] = None,
    units: Units = None,
) -> None:
    """Open the map editor."""
    from engine.ui.editor.draft import Draft
    from engine.ui.editor.editor_screen import EditorScreen
    from engine.ui.shell.launch import run

    catalog = catalog_with(units)
    # A bad file is reported before any window opens.
    Draft.open(file, catalog)
    run(ctx.obj, lambda app: EditorScreen(app, file, catalog))
