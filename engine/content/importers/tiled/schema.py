"""The parts of Tiled's files that matter here, named as in its JSON format."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

MAX_TILESETS = 64
MAX_OBJECTS = 4096
ID_MASK = 0x0FFFFFFF
"""The four bits above a tile's id say how its picture is flipped."""

_Count = Annotated[int, Meta(ge=0)]
_Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
_TileSize = Annotated[int, Meta(ge=1, le=1 << 16)]


class Property(Struct):
    name: str
    value: Any = ""


class Described(Struct, kw_only=True):
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""

    properties: list[Property] = []
    type: str = ""
    class_: str = field(name="class", default="")

    def role(self) -> str:
        return (self.class_ or self.type).strip().casefold()

    def settings(self) -> dict[str, str]:
        """The custom properties that have a value, as text."""
        texts = (
            (item.name.strip().casefold(), str(item.value).strip()) for item in self.properties
        )
        return {name: text for name, text in texts if text}


class TilesetTile(Described):
    id: _Count


class Tileset(Struct):
    firstgid: _Count = 1
    source: str = ""
    tiles: list[TilesetTile] = []


class Object(Described):
    id: int = 0
    x: _Pixels = 0
    y: _Pixels = 0
    width: _Pixels = 0
    height: _Pixels = 0
    rotation: float = 0
    gid: _Count = 0
    template: str = ""
    polygon: Any = None
    polyline: Any = None


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Chunk(Struct, kw_only=True):
    x: int = 0
    y: int = 0
    width: _Count = 0
    height: _Count = 0
    data: str | list[_Count] | None = None


class Layer(Chunk):
    """A finite map's tile layer is its own single chunk."""

    name: str = ""
    encoding: str = ""
    compression: str = ""
    chunks: list[Chunk] = []
    objects: Annotated[list[Object], Meta(max_length=MAX_OBJECTS)] = []
    layers: "list[Layer]" = []


class Map(Described):
    orientation: str
    width: _Count
    height: _Count
    tilewidth: _TileSize
    tileheight: _TileSize
    infinite: bool = False
    tilesets: Annotated[list[Tileset], Meta(max_length=MAX_TILESETS)] = []
    layers: list[Layer] = []
