"""Reading any of Tiled's files. XML is put into the shape of the JSON, and checked as one."""

from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

import msgspec

from engine.errors import InputError
from engine.text_file import read_text

MAX_NESTING = 32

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


def load(path: Path, kind: type[_S]) -> _S:
    text = read_text(path).strip()
    what = f"a Tiled {kind.__name__.lower()}"
    # Entities can expand a few lines into gigabytes, and Tiled never writes them.
    if text.startswith("<") and "<!ENTITY" in text:
        raise InputError(f"{path}: declares XML entities, which {what} never does")
    try:
        if text.startswith("<"):
            document = _table(ElementTree.fromstring(text), 0)
        else:
            document = msgspec.json.decode(text)
        return msgspec.convert(document, kind, strict=False)
    except (ElementTree.ParseError, msgspec.DecodeError) as error:
        raise InputError(f"{path}: is not {what}: {str(error).replace('`', '')}") from error
    except RecursionError as error:
        raise too_deep(path) from error


def load_beside(owner: Path, name: str, kind: type[_S]) -> _S:
    """A file that another names by a relative path."""
    path = owner.parent / name.replace("\\", "/")
    if not path.is_file():
        raise InputError(f"{owner}: its {kind.__name__.lower()} {name[:200]!r} is missing")
    return load(path, kind)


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
        elif element.tag == "template" or child.tag in ("polygon", "polyline"):
            table[child.tag] = _table(child, depth + 1)
    return table


def _data(element: ElementTree.Element) -> dict[str, Any]:
    def cells(holder: ElementTree.Element) -> dict[str, Any]:
        tiles = [tile.get("gid", "0") for tile in holder.findall("tile")]
        return {"data": tiles or (holder.text or "").strip() or None}

    packing = {key: element.get(key, "") for key in ("encoding", "compression")}
    chunks = [chunk.attrib | cells(chunk) for chunk in element.findall("chunk")]
    return packing | ({"chunks": chunks} if chunks else cells(element))
