"""Props, shapes and objects, and the projection that keeps a solid's art true to its shape."""

from dataclasses import dataclass

from canvas import Canvas, area

Vector = tuple[int, int, int]


@dataclass(frozen=True)
class Box:
    min: Vector
    size: Vector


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
    shape: Box | Heightmap


# A prop of several parts maps their names to them.
Prop = Part | dict[str, Part]


@dataclass(frozen=True)
class Placed:
    id: str
    prop: str
    at: Vector
    flip_x: bool = False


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
