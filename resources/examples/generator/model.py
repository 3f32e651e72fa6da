"""Props, shapes and objects, and the projection that keeps a solid's art true to its shape."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from canvas import Canvas, area

Vector = tuple[int, int, int]
Properties = Mapping[str, bool | int | str]


@dataclass(frozen=True)
class Box:
    min: Vector
    size: Vector


@dataclass(frozen=True)
class IsometricBox(Box):
    """`skew` is how far from the left the near corner is."""

    skew: int


@dataclass(frozen=True)
class Cylinder(Box):
    """Upright, and as large as fits in the box."""


@dataclass(frozen=True)
class Heightmap:
    """Rows run from far to near, as in the image. The origin is the middle."""

    rows: list[list[int]]

    @property
    def origin(self) -> tuple[int, int]:
        return len(self.rows[0]) // 2, len(self.rows) // 2


@dataclass(frozen=True)
class Part:
    art: Canvas
    origin: tuple[int, int]
    shape: Box | Heightmap | None
    follows: str = ""
    frames: tuple[Canvas, ...] = ()


@dataclass(frozen=True)
class Rig:
    """A prop with more than art and shapes. A socket has a place for each frame."""

    parts: Part | dict[str, Part]
    sockets: Mapping[str, Sequence[Vector]] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    properties: Properties = field(default_factory=dict)
    animation: str = ""
    duration: int = 0
    # Further animations, each as a rig of the same parts and sockets.
    moves: Sequence["Rig"] = ()
    role: str = ""
    # Sockets that no frame moves.
    still_sockets: Mapping[str, Vector] = field(default_factory=dict)
    # Maps a socket to the socket and the part that it takes in a grapple.
    takes: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # These two belong to the animation. The shape is for the first part.
    once: bool = False
    shape: Box | Heightmap | None = None
    # The duration of the last frame, if it differs.
    last_duration: int = 0


# A prop of several parts maps their names to them.
Prop = Part | dict[str, Part] | Rig
# Props of one part and one size that share an image.
Sheet = Mapping[str, Part | Rig]


@dataclass(frozen=True)
class Placed:
    id: str
    prop: str
    at: Vector
    flip_x: bool = False
    # The holder's id and the name of its socket.
    held_by: tuple[str, str] | None = None
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class Grid:
    kind: str = "orthogonal"
    size: tuple[int, int] = (16, 16)


@dataclass(frozen=True)
class Marker:
    """A point or a rectangle of the screen. `kind` is the name of a kind of the level."""

    id: str
    kind: str
    area: tuple[int, int] | tuple[int, int, int, int]
    properties: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Layer:
    """`tiles` maps a column and a row of the level's grid to a prop."""

    name: str
    sort: str
    objects: Sequence[Placed] = ()
    tiles: Mapping[tuple[int, int], str] = field(default_factory=dict)
    locked: bool = False
    parallax: tuple[float, float] | None = None
    repeat: tuple[int, int] | None = None
    markers: Sequence[Marker] = ()


@dataclass(frozen=True)
class Level:
    bounds: tuple[int, int, int, int]
    layers: Sequence[Layer]
    pins: Sequence[tuple[str, str]] = ()
    view: str = ""
    grid: Grid = Grid()
    resolution: tuple[int, int] | None = None
    parallax_origin: tuple[int, int] | None = None
    cutting: bool = False


@dataclass(frozen=True)
class Example:
    level: Level
    props: Mapping[str, Prop]
    sheets: Mapping[str, Sheet] = field(default_factory=dict)


def read_tiles(rows: str, key: Mapping[str, str]) -> dict[tuple[int, int], str]:
    """Reads a map with one letter to a cell. Letters that are not in the key are empty cells."""
    return {
        (column, row): key[letter]
        for row, line in enumerate(rows.split())
        for column, letter in enumerate(line)
        if letter in key
    }


def boxed(art: Canvas, depth: int, offset: Vector = (0, 0, 0)) -> Part:
    """Gives art the box that covers it exactly: its top `depth` rows are the box's top."""
    x, y, z = offset[0] - art.width // 2, offset[1], offset[2] - depth // 2
    box = Box((x, y, z), (art.width, art.height - depth, depth))
    return Part(art, (-x, art.height + y + z), box)


def sculpted(rows: list[list[int]], front: Canvas, top: Canvas) -> Part:
    """Projects a heightmap, coloured from an elevation (`front`) and a plan (`top`)."""
    depth, width = len(rows), len(rows[0])
    art = Canvas(width, depth + max(height for line in rows for height in line))
    for x, row in area(0, 0, width, depth):
        height = rows[row][x]
        if height == 0:
            continue
        foot = art.height - depth + row
        for y in range(height):
            art.dot(x, foot - y, front.at(x, front.height - 1 - y))
        art.dot(x, foot - height, top.at(x, row))
    art.ink_edge()
    shape = Heightmap(rows)
    return Part(art, (shape.origin[0], art.height - depth + shape.origin[1]), shape)
