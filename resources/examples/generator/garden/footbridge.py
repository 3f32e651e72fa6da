"""A footbridge of three parts, so that whoever crosses it is between the rails."""

from canvas import Canvas, noise
from model import Part, boxed
from palette import INK, WOOD

DECK_HEIGHT = 4
_LENGTH, _DEPTH = 72, 26


def _deck() -> Canvas:
    c = Canvas(_LENGTH, _DEPTH + DECK_HEIGHT, WOOD[1])
    for x in range(_LENGTH):
        for y in range(_DEPTH):
            grain = x % 6 == 5 or noise(x, y // 4, 2) < 0.08
            c.dot(x, y, WOOD[2 if grain else 4 if x % 6 == 0 else 3])
    c.rect(0, _DEPTH, _LENGTH, 1, WOOD[0])
    c.ink_edge()
    return c


def _rail() -> Canvas:
    c = Canvas(_LENGTH, 14)
    for x in range(2, _LENGTH - 2):
        sag = round(3 * ((x + 0.5) / (_LENGTH / 2) - 1) ** 2)
        for row, colour in enumerate((INK, WOOD[4], WOOD[2], INK)):
            c.dot(x, 1 + sag + row, colour)
    for x, top in ((0, 2), (22, 0), (45, 0), (_LENGTH - 5, 2)):
        c.panel(x, top, 5, c.height - top, WOOD)
        c.rect(x + 1, top + 1, 3, 1, WOOD[4])
    return c


def footbridge() -> dict[str, Part]:
    reach = _DEPTH // 2 - 1
    return {
        "deck": boxed(_deck(), _DEPTH),
        "far-rail": boxed(_rail(), 2, (0, DECK_HEIGHT, reach)),
        "near-rail": boxed(_rail(), 2, (0, DECK_HEIGHT, -reach)),
    }
