"""Maps saved by the Tiled editor, as XML or JSON."""

from engine.content.importers.tiled.convert import read_tiled

__all__ = ["read_tiled"]
