"""Wall tiles. Both faces carry the ornament, so one tile serves a wall in either direction."""

from canvas import Canvas, noise
from isometric import Face, Material, Solid, box, masonry, plain
from model import Box, Heightmap, Part, Prop
from palette import CLEAR, GREEN, INK, ORANGE, RED, STONE, WOOD, YELLOW, Colour, shift

_CELL = (-8, -8, 8, 8)
_HEIGHT = 46
_COLOURS = {
    "k": INK, "L": STONE[4], "l": STONE[3], "Y": YELLOW[4], "y": YELLOW[3], "o": ORANGE[3],
    "R": RED[2], "r": RED[1], "W": WOOD[3], "w": WOOD[2], "d": WOOD[1],
}

_WINDOW = (
    "...LLLL... ..LkkkkL.. .LkYYYYkL. lkYYkYYYkl " + "LkYYkYYYkL " * 2 + "lkkkkkkkkl "
    + "LkyykyyykL " * 3 + "lkookoookl " * 2 + "LLLLLLLLLL .kkkkkkkk."
)
_BANNER = (
    "dWWWWWWWWWWd .krrrrrrrrk. .kyyyyyyyyk. " + ".kRRRRRRRrk. " * 4
    + ".kRyRyyRyrk. " * 2 + ".kRyyyyyyrk. " * 3 + ".kRRRRRRRrk. " * 7
    + ".kyRRRRRRyk. ..kyRRRRyk.. ...kyRRyk... ....kyyk.... .....kk....."
)
_DOOR = (
    ".....LLLLLL..... ...LLkkkkkkLL... ..LkkdddddddkL.. .LkdWwdWwdWwdkL. "
    + ("lkwdWwdWwdWwdwkl " + "LkwdWwdWwdWwdwkL " * 3 + "lkkkkkkkkkkkkkkl ") * 2
    + "LkwdWwdWwdWyywkL " * 2 + "LkwdWwdWwdWwdwkL " * 4 + "lkkkkkkkkkkkkkkl "
    + "LkwdWwdWwdWwdwkL " * 5
)


def _ivy() -> Canvas:
    c = Canvas(16, 40)
    for x, y in c.points():
        leaf = noise((x + y // 2 % 2) // 2, y // 2, 5)
        if leaf < 0.35 + y / 40 - abs(x - 7.5) / 12:
            c.dot(x, y, GREEN[2 + (leaf < 0.3) - y % 2 * (x % 2)])
    return c


def _faced(ornament: Canvas, base: int) -> Material:
    stones = masonry(STONE)

    def paint(face: Face, a: int, b: int) -> Colour:
        if face == "top":
            return stones(face, a, b)
        colour = ornament.at((a + 8) % 16 - 8 + ornament.width // 2, ornament.height - 1 + base - b)
        if colour != CLEAR:
            return colour
        if b >= _HEIGHT - 4:
            return shift(plain(STONE[3])(face, a, b), -2 * (b == _HEIGHT - 4))
        return shift(stones(face, a, b), -(b < 2))

    return paint


def _wall(ornament: Canvas, base: int = 0) -> Part:
    solid = Solid()
    solid.block(_CELL, 0, _HEIGHT, _faced(ornament, base))
    solid.block((-8, -8, 1, 1), _HEIGHT, _HEIGHT + 6, plain(STONE[2]))
    return solid.part(box(_CELL, _HEIGHT), seamless=range(1, _HEIGHT + 1))


def _parapet(*plots: tuple[int, int, int, int]) -> Part:
    solid = Solid()
    for u0, v0, u1, v1 in plots:
        solid.block((u0, v0, u1, v1), 0, 6, masonry(STONE))
        solid.block((max(u0, u1 - 8), max(v0, v1 - 8), u1, v1), 6, 10, plain(STONE[2]))
    shape: Box | Heightmap = box(plots[0], 10) if len(plots) == 1 else solid.heightmap()
    return solid.part(shape, seamless=range(0, 6))


def props() -> dict[str, Prop]:
    return {
        "wall": _wall(Canvas(0, 0)),
        "wall-window": _wall(Canvas.from_map(_WINDOW, _COLOURS), 22),
        "wall-banner": _wall(Canvas.from_map(_BANNER, _COLOURS), 16),
        "wall-door": _wall(Canvas.from_map(_DOOR, _COLOURS)),
        "wall-ivy": _wall(_ivy()),
        "parapet-left": _parapet((-8, 2, 8, 8)),
        "parapet-right": _parapet((2, -8, 8, 8)),
        "parapet-corner": _parapet((-8, 2, 8, 8), (2, -8, 8, 8)),
    }
