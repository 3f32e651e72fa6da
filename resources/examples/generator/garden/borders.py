"""Fence and hedge tiles. A fence is named for the sides on which it goes on."""

from canvas import Canvas, area, noise
from model import Box, Part, Sheet
from palette import CLEAR, GREEN, INK, WOOD

_RISE = 12
_ORIGIN = (8, 8 + _RISE)


def _fence(sides: str) -> Part:
    c = Canvas(16, 16 + _RISE)
    foot = _ORIGIN[1] + 2
    left, right = (0 if "w" in sides else 5), (16 if "e" in sides else 11)
    for y in (foot - 11, foot - 6):
        for row, colour in enumerate((INK, WOOD[4], WOOD[2], INK)):
            c.rect(left, y + row, right - left, 1, colour)

    def rail(top: int, length: int) -> None:
        for column, colour in enumerate((INK, WOOD[4], WOOD[2], INK)):
            c.rect(6 + column, top, 1, length, colour)

    if "n" in sides:
        rail(3, 8)
    c.panel(5, foot - 15, 6, 15, WOOD)
    c.rect(6, foot - 14, 4, 2, WOOD[4])
    for x in (5, 10):
        c.dot(x, foot - 15, CLEAR)
    if "s" in sides:
        rail(foot - 10, 10)
    near, far = (-8 if "s" in sides else -2), (8 if "n" in sides else 2)
    return Part(c, _ORIGIN, Box((left - 8, 0, near), (right - left, 11, far - near)))


def fences() -> Sheet:
    kinds = ("ew", "ns", "es", "sw", "ne", "nw", "e", "w")
    return {f"fence-{sides}": _fence(sides) for sides in kinds}


def _hedge(ends_left: bool, ends_right: bool) -> Part:
    depth = 10
    # Three cells are drawn and outlined, and the middle one is kept.
    run = Canvas(48, depth + _RISE - 2)
    left, right = (17 if ends_left else 0), (31 if ends_right else 48)
    for x, y in area(left, 0, right - left, run.height):
        rounding = max(0, 2 - min(x - left, right - 1 - x))
        if rounding + (noise(x % 16 // 3, 0, 4) < 0.4) <= y < run.height - rounding:
            leaf = noise((x + y // 2 % 2) % 16 // 2, y // 2, 6)
            light = 3.0 + leaf * 1.3 if y < depth - 2 else 3.3 - y / 7 + leaf * 1.3
            run.dot(x, y, GREEN[int(light)])
    c = Canvas(16, depth + _RISE)
    c.paste(run.outlined(), -17, 0)
    return Part(c, (8, _RISE + depth // 2), Box((-8, 0, -depth // 2), (16, _RISE, depth)))


def hedges() -> Sheet:
    return {
        "hedge-left": _hedge(True, False),
        "hedge": _hedge(False, False),
        "hedge-right": _hedge(False, True),
    }
