"""The street on market day, with one glitch of each kind for the audit to find."""

from dataclasses import replace

import street
from canvas import Canvas, area
from model import Box, Example, Layer, Level, Part, Placed, Prop, boxed, sculpted
from palette import BRICK, INK, RED, SLATE, STONE, TEAL, WHITE, WOOD, YELLOW
from street import facade, layout


def pen() -> Part:
    """Hides whoever stands in it, and is hidden by them, so it cannot be drawn whole."""
    width, depth, height, wall, gate = 120, 48, 16, 5, range(72, 104)
    rows = [[0] * width for _ in range(depth)]
    for x, row in area(0, 0, width, depth):
        in_front = row >= depth - wall and x not in gate
        if in_front or row < wall or not wall <= x < width - wall:
            rows[row][x] = height
    front = Canvas(width, height)
    facade.bricks(front, 0, 0, width, height, BRICK)
    front.rect(0, 0, width, 2, STONE[2])
    return sculpted(rows, front, Canvas(width, depth, STONE[3]))


def _cooler() -> Part:
    """Its box is twenty pixels behind its art."""
    width, height, depth = 36, 24, 14
    c = Canvas(width, height + depth)
    c.panel(0, 0, width, depth + 1, STONE, 3)
    c.panel(0, depth, width, height, TEAL)
    c.rect(4, depth + 8, width - 8, 5, WHITE)
    c.rect(width // 2 - 4, depth + 3, 8, 2, STONE[4])
    part = boxed(c, depth)
    return replace(part, shape=Box((-width // 2, 0, 20 - depth // 2), (width, height, depth)))


def _barrier() -> Part:
    """Only its left end has a shape, so the rest can be walked through."""
    width, height, depth = 64, 22, 4
    c = Canvas(width, height + depth)
    c.rect(0, 0, width, depth, STONE[4])
    for x, y in area(0, depth, width, height):
        c.dot(x, y, RED[2] if (x + y) // 7 % 2 else WHITE)
    c.rect(0, depth + height - 5, width, 5, SLATE[3])
    c.rect(0, depth + height - 5, width, 1, INK)
    c.rect(width // 2 - 2, depth + height - 3, 4, 2, YELLOW[3])
    c.ink_edge()
    return replace(boxed(c, depth), shape=Box((-width // 2, 0, -depth // 2), (12, height, depth)))


def _stall() -> Part:
    width, height, depth = 44, 18, 12
    c = Canvas(width, height + depth)
    c.panel(0, 0, width, depth + 1, WOOD, 3)
    c.panel(0, depth, width, height, WOOD)
    for column, row in area(0, 0, 7, 2):
        c.ellipse(3 + 5 * column + 2 * row, 2 + 4 * row, 5, 4, (RED[3], YELLOW[3])[column // 4])
    return boxed(c, depth)


_THINGS = [
    *(placed for placed in layout.STREET if placed.at[2] > layout.SHOP_Z or placed.id == "arch"),
    Placed("hero", "hero", (230, 0, 44)),
    Placed("hero-shadow", "shadow", (230, 0, 44), held_by=("hero", "feet")),
    Placed("pen", "pen", (110, 0, 56)),
    Placed("cooler", "cooler", (320, 0, 40)),
    Placed("barrier", "barrier", (470, 0, 50)),
    Placed("lamp", "lamp", (400, 0, 132)),
    Placed("stall", "stall", (404, 0, 122)),
    Placed("merchant", "merchant", (178, 0, 148)),
    Placed("plant", "plant", (218, 0, 160)),
]

# In front of the stall, which is in front of the lamp, this pin closes a cycle.
_LEVEL = Level(
    bounds=layout.LEVEL.bounds,
    layers=[Layer("Ground", "fixed", layout.GROUND, locked=True), Layer("Market", "graph", _THINGS)],
    pins=[("hero", "lamp")],
)


def example() -> Example:
    own: dict[str, Prop] = {
        "pen": pen(),
        "cooler": _cooler(),
        "barrier": _barrier(),
        "stall": _stall(),
    }
    used = {placed.prop for layer in _LEVEL.layers for placed in layer.objects}
    shared = {name: prop for name, prop in street.example().props.items() if name in used}
    return Example(_LEVEL, shared | own)
