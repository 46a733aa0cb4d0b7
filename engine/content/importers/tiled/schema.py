"""The parts of Tiled's files that matter here, named as in its JSON format."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

MAX_TILESETS = 64
MAX_VALUE = 400
MAX_CORNERS = 16_384
ID_MASK = 0x0FFFFFFF
"""The four bits above a tile's id say how its picture is flipped."""

_Count = Annotated[int, Meta(ge=0, le=1 << 32)]
_Place = Annotated[int, Meta(ge=-1 << 32, le=1 << 32)]
_Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
_TileSize = Annotated[int, Meta(ge=1, le=1 << 16)]
_Alignment = Literal[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
]


class Property(Struct, dict=True):
    name: str
    value: Any = ""
    propertytype: str = ""
    member_type: str = field(name="propertyType", default="")
    """The same, as a project file spells it."""

    @cached_property
    def text(self) -> str:
        return "" if self.value is None else str(self.value).strip()[:MAX_VALUE]

    @property
    def enum(self) -> str:
        return self.propertytype or self.member_type

    @property
    def is_number(self) -> bool:
        return self.text.isdecimal()


def _by_name(properties: list[Property]) -> dict[str, Property]:
    return {item.name.strip().casefold(): item for item in properties if item.text}


class Described(Struct, kw_only=True, dict=True):
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""

    properties: list[Property] = []
    type: str = ""
    class_: str = field(name="class", default="")

    @cached_property
    def class_name(self) -> str:
        return (self.class_ or self.type).strip()

    @cached_property
    def given(self) -> dict[str, Property]:
        """The custom properties that have a value."""
        return _by_name(self.properties)


class CustomType(Struct, dict=True):
    """An enum has values, and a class has members."""

    name: str
    values: list[Annotated[str, Meta(max_length=MAX_VALUE)]] = []
    storage: str = field(name="storageType", default="string")
    flags: bool = field(name="valuesAsFlags", default=False)
    members: list[Property] = []

    @cached_property
    def defaults(self) -> dict[str, Property]:
        return _by_name(self.members)


class Project(Struct):
    types: list[CustomType] = field(name="propertyTypes", default=[])


class TilesetTile(Described):
    id: _Count


class Tileset(Struct, dict=True):
    firstgid: _Count = 1
    source: str = ""
    tilewidth: _Count = 0
    tileheight: _Count = 0
    objectalignment: _Alignment = "unspecified"
    tiles: list[TilesetTile] = []

    @cached_property
    def by_id(self) -> dict[int, TilesetTile]:
        return {tile.id: tile for tile in self.tiles}


class Point(Struct):
    x: _Pixels
    y: _Pixels


class Object(Described):
    id: _Place = 0
    name: str = ""
    x: _Pixels = 0
    y: _Pixels = 0
    width: _Pixels = 0
    height: _Pixels = 0
    rotation: _Pixels | None = None
    gid: _Count = 0
    template: str = ""
    ellipse: bool = False
    capsule: bool = False
    polygon: Annotated[list[Point], Meta(max_length=MAX_CORNERS)] | None = None
    polyline: Any = None


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Chunk(Struct, kw_only=True):
    x: _Place = 0
    y: _Place = 0
    width: _Count = 0
    height: _Count = 0
    data: str | list[_Count] | None = None


class Layer(Chunk):
    """A finite map's tile layer is its own single chunk."""

    name: str = ""
    class_name: str = field(name="class", default="")
    offsetx: float = 0
    offsety: float = 0
    encoding: str = ""
    compression: str = ""
    chunks: list[Chunk] = []
    objects: list[Object] = []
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
