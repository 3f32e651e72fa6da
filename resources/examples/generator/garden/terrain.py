"""Ground tiles. A tile is named for those of its corners that are path, soil or water."""

from collections.abc import Callable
from itertools import product

from canvas import Canvas, noise
from model import Box, Part, Rig
from palette import BLUE, GREEN, PINK, STONE, TEAL, WHITE, WOOD, YELLOW, Colour

# North-west, north-east, south-west and south-east.
Corners = tuple[bool, ...]

_FLAT = Box((-8, 0, -8), (16, 0, 16))
_TUFT = "3...3 .3.3. .1.1."
_BLOOM = ".p. pyp .p. .1."


def tile_name(kind: str, corners: Corners) -> str:
    names = [name for name, on in zip(("nw", "ne", "sw", "se"), corners) if on]
    return kind if all(corners) else "-".join([kind, *names])


def _grass(marks: str = "", petal: Colour = WHITE) -> Canvas:
    c = Canvas(16, 16, GREEN[2])
    for x, y in c.points():
        if noise(x, y, 11 + len(marks)) < 0.025:
            c.rect(x, y, 1, 2, GREEN[3])
    if marks:
        mark = Canvas.from_map(marks, {"3": GREEN[3], "1": GREEN[1], "p": petal, "y": YELLOW[2]})
        c.paste(mark, 2, 3)
        c.paste(mark, 9, 10)
    return c


def _cover(corners: Corners, x: int, y: int) -> float:
    """Above 0 inside the patch. It repeats from tile to tile, so that edges meet."""
    across, down = (min(1.0, max(0.0, (n + 0.5) / 16)) for n in (x, y))
    north = corners[0] * (1 - across) + corners[1] * across
    south = corners[2] * (1 - across) + corners[3] * across
    return north * (1 - down) + south * down - 0.44 + (noise(x % 16 // 2, y % 16 // 2) - 0.5) / 9


def _patch(corners: Corners, fill: Callable[[int, int], Colour], bank: list[Colour]) -> Canvas:
    """`bank` colours the rows under the far edge, where the side of the hollow shows."""
    c = _grass()
    for x, y in c.points():
        cover = _cover(corners, x, y)
        if cover > 0:
            under = [tone for i, tone in enumerate(bank) if _cover(corners, x, y - i - 1) <= 0]
            c.dot(x, y, under[0] if under else bank[-1] if cover < 0.07 else fill(x, y))
        elif cover > -0.12:
            c.dot(x, y, GREEN[1 if cover > -0.05 else 3])
    return c


def _path(x: int, y: int) -> Colour:
    grit = noise(x // 2, y, 3)
    return WOOD[3] if grit < 0.07 else STONE[4] if grit > 0.975 else WOOD[4]


def _soil(x: int, y: int) -> Colour:
    return WOOD[(1, 2, 2, 1, 1, 1, 0, 1)[(y + (noise(x // 2, y // 8) < 0.3)) % 8]]


def _water(corners: Corners, frame: int) -> Canvas:
    def ripples(x: int, y: int) -> Colour:
        if _cover(corners, x, y) < 0.12 + 0.03 * (1, 2, 3, 2)[frame]:
            return TEAL[3]
        for i, (left, top) in enumerate(((2, 2), (10, 7), (4, 12))):
            age = (frame + i) % 4
            if y == top + age // 2 and 0 <= x - left + age % 2 < (2, 5, 4, 2)[age]:
                return BLUE[4 if age == 1 else 3]
        return BLUE[2]

    return _patch(corners, ripples, [WOOD[2], WOOD[1], WOOD[1], TEAL[1]])


def sheet() -> dict[str, Part | Rig]:
    shapes = [corners for corners in product((True, False), repeat=4) if any(corners)]
    art = {
        "grass": _grass(),
        "tufts": _grass(_TUFT),
        "daisies": _grass(_BLOOM),
        "campions": _grass(_BLOOM, PINK[3]),
        **{tile_name("path", c): _patch(c, _path, [WOOD[2], WOOD[3]]) for c in shapes},
        **{tile_name("soil", c): _patch(c, _soil, [WOOD[0], WOOD[1]]) for c in shapes},
    }
    tiles: dict[str, Part | Rig] = {name: Part(c, (8, 8), _FLAT) for name, c in art.items()}
    for corners in shapes:
        frames = tuple(_water(corners, frame) for frame in range(4))
        part = Part(frames[0], (8, 8), _FLAT, frames=frames)
        tiles[tile_name("water", corners)] = Rig(part, animation="ripple", duration=240)
    return tiles
