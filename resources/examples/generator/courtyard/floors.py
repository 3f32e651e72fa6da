"""Floor tiles: diamonds of 32 by 16 pixels that meet without a gap."""

import math
from collections.abc import Callable

from canvas import Canvas, noise
from isometric import box, ground
from model import Part
from palette import BRICK, GREEN, PINK, STONE, TEAL, WHITE, YELLOW, Colour, shift

Pattern = Callable[[int, int], Colour]


def flagstone(u: int, v: int) -> Colour:
    if u == 15 or v == 15:
        return STONE[2]
    worn = noise(u, v, 2) < 0.02 or (u == 0 or v == 0) and noise(u // 3, v // 3) < 0.5
    return STONE[4 if worn else 3]


def _cracked(u: int, v: int) -> Colour:
    if v == 4 + u // 2 + u // 3 % 2 and u < 12:
        return GREEN[2] if u < 4 else STONE[2]
    return flagstone(u, v)


def _setts(u: int, v: int) -> Colour:
    return flagstone(u if u % 8 < 7 else 15, v if v % 8 < 7 else 15)


def _shaded(along_u: bool) -> Pattern:
    """A flagstone at the foot of a wall that runs along u, or else along v."""

    def paint(u: int, v: int) -> Colour:
        return shift(flagstone(u, v), -(v < 9 if along_u else u < 13))

    return paint


def terracotta(u: int, v: int) -> Colour:
    if u % 8 == 7 or v % 8 == 7:
        return BRICK[2]
    return BRICK[3 + (u // 8 + v // 8) % 2]


def mosaic(u: int, v: int) -> Colour:
    if u == 15 or v == 15:
        return TEAL[1]
    ring = max(abs(u - 7), abs(v - 7))
    return YELLOW[3] if ring < 2 else TEAL[3] if ring == 4 else TEAL[2]


def grass(u: int, v: int) -> Colour:
    blade = noise(u, v, 7)
    return GREEN[3 if blade < 0.13 else 1 if blade > 0.93 else 2]


def _flowers(u: int, v: int) -> Colour:
    blooms = {(3, 4): WHITE, (11, 3): PINK[3], (8, 9): YELLOW[3], (3, 12): PINK[3], (12, 12): WHITE}
    return blooms.get((u, v), grass(u, v))


def tile(pattern: Pattern) -> Canvas:
    c = Canvas(32, 16)
    for x, y in c.points():
        u, v = (math.floor(n) for n in ground(x - 16, y))
        if 0 <= u < 16 and 0 <= v < 16:
            c.dot(x, y, pattern(u, v))
    return c


def sheet() -> dict[str, Part]:
    patterns = {
        "flagstone": flagstone,
        "cracked": _cracked,
        "setts": _setts,
        "shade-left": _shaded(along_u=False),
        "shade-right": _shaded(along_u=True),
        "terracotta": terracotta,
        "mosaic": mosaic,
        "grass": grass,
        "flowers": _flowers,
    }
    flat = box((-8, -8, 8, 8), 0)
    return {name: Part(tile(pattern), (16, 8), flat) for name, pattern in patterns.items()}
