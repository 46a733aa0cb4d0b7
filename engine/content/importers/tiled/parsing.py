"""Reading any of Tiled's files. XML is put into the shape of the JSON, and checked as one."""

import os
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast
from xml.etree import ElementTree
from xml.parsers import expat

import msgspec

from engine.content.importers.tiled.schema import MAX_CORNERS
from engine.errors import InputError
from engine.text_file import read_text

MAX_NESTING = 32
MAX_TOTAL = 8 << 20
"""Characters in a map and all the files that it names."""

_S = TypeVar("_S", bound=msgspec.Struct)
_LISTS = {
    "tileset": "tilesets",
    "tile": "tiles",
    "layer": "layers",
    "objectgroup": "layers",
    "group": "layers",
    "object": "objects",
    "chunk": "chunks",
}


class Files:
    """The files of one import. Each is read once, by whatever path it is named."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[Path, type], object] = {}
        self._named: dict[tuple[Path, str], Path] = {}
        self._total = 0

    def load(self, path: Path, kind: type[_S]) -> _S:
        if (path, kind) not in self._loaded:
            text = read_text(path).strip()
            self._total += len(text)
            if self._total > MAX_TOTAL:
                raise InputError(f"{path}: takes the map's files past {MAX_TOTAL >> 20} MiB in all")
            self._loaded[path, kind] = _parse(path, text, kind)
        return cast(_S, self._loaded[path, kind])

    def beside(self, owner: Path, name: str, kind: type[_S]) -> _S:
        """A file that another names by a relative path."""
        if (owner, name) not in self._named:
            path = owner.parent / name.replace("\\", "/")
            # Unlike Path.is_file, this does not raise for a name that is too long.
            if not os.path.isfile(path):  # noqa: PTH113
                raise InputError(f"{owner}: its {kind.__name__.lower()} {name[:200]!r} is missing")
            self._named[owner, name] = path.resolve()
        return self.load(self._named[owner, name], kind)


def _parse(path: Path, text: str, kind: type[_S]) -> _S:
    try:
        document = _table(_xml(text), 0) if text.startswith("<") else msgspec.json.decode(text)
        return msgspec.convert(document, kind, strict=False)
    except (expat.ExpatError, msgspec.DecodeError, ValueError) as error:
        problem = str(error).replace("`", "")[:300]
        raise InputError(f"{path}: is not a Tiled {kind.__name__.lower()}: {problem}") from error
    except RecursionError as error:
        raise too_deep(path) from error


def _xml(text: str) -> ElementTree.Element:
    """Entities, default attributes and namespaces can each expand a few lines into gigabytes."""

    def refuse(*_: object) -> NoReturn:
        raise ValueError("it declares XML entities or attributes, which Tiled never does")

    parser, tree = expat.ParserCreate(), ElementTree.TreeBuilder()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler = tree.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    parser.Parse(text, True)
    return tree.close()


def too_deep(path: Path) -> InputError:
    return InputError(f"{path}: is nested more than {MAX_NESTING} deep")


def _table(element: ElementTree.Element, depth: int) -> dict[str, Any]:
    if depth > MAX_NESTING:
        raise RecursionError
    table: dict[str, Any] = {k: v for k, v in element.attrib.items() if k not in _LISTS.values()}
    for child in element:
        if child.tag == "properties":
            table["properties"] = [{"value": item.text or ""} | item.attrib for item in child]
        elif child.tag == "data":
            table |= _data(child)
        elif element.tag != "template" and child.tag in _LISTS:
            table.setdefault(_LISTS[child.tag], []).append(_table(child, depth + 1))
        elif child.tag in ("ellipse", "capsule", "polyline"):
            table[child.tag] = True
        elif child.tag == "polygon":
            points = (
                point.partition(",") for point in child.get("points", "").split(None, MAX_CORNERS)
            )
            table["polygon"] = [{"x": x, "y": y} for x, _, y in points]
        elif element.tag == "template":
            table[child.tag] = _table(child, depth + 1)
    return table


def _data(element: ElementTree.Element) -> dict[str, Any]:
    def cells(holder: ElementTree.Element) -> dict[str, Any]:
        tiles = [tile.get("gid", "0") for tile in holder.findall("tile")]
        return {"data": tiles or (holder.text or "").strip() or None}

    packing = {key: element.get(key, "") for key in ("encoding", "compression")}
    chunks = [chunk.attrib | cells(chunk) for chunk in element.findall("chunk")]
    return packing | ({"chunks": chunks} if chunks else cells(element))
