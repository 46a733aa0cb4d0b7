"""Finding a tile by the id that layers and objects use."""

from collections.abc import Iterable
from pathlib import Path

from engine.content.importers.tiled.parsing import Files
from engine.content.importers.tiled.schema import ID_MASK, Described, Tileset


class Tilesets:
    """The tilesets of one map or template."""

    def __init__(self, owner: Path, entries: Iterable[Tileset], files: Files) -> None:
        self._highest_first = [
            (entry.firstgid, files.beside(owner, entry.source, Tileset) if entry.source else entry)
            for entry in sorted(entries, key=lambda entry: entry.firstgid)
        ][::-1]

    def find(self, gid: int) -> tuple[Tileset, Described]:
        """Blanks stand in for what the files do not describe."""
        gid &= ID_MASK
        for first, tileset in self._highest_first:
            if first <= gid:
                return tileset, tileset.by_id.get(gid - first) or Described()
        return Tileset(), Described()
