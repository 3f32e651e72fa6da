"""A house of five by five tiles. Its second and fourth columns can be repeated."""

from canvas import Canvas, noise
from palette import BRICK, GREEN, INK, PINK, RED, STONE, TEAL, WOOD, YELLOW, shift

_SIZE, _EAVES = 80, 48


def _window(c: Canvas, x: int, y: int) -> None:
    c.rect(x, y, 10, 11, YELLOW[4])
    c.rect(x, y + 6, 10, 5, YELLOW[3])
    c.rect(x + 4, y, 2, 11, WOOD[1])
    c.rect(x, y + 5, 10, 1, WOOD[1])
    c.frame(x, y, 10, 11, INK)
    c.panel(x - 1, y + 11, 12, 4, WOOD)
    for i in range(10):
        c.rect(x + i, y + 9 + i % 2, 1, 2, GREEN[2 + i % 2])
        if i % 3 == 1:
            c.rect(x + i, y + 9, 2, 2, (RED[3], PINK[3])[i % 2])


def _wall(c: Canvas) -> None:
    left, width, height = 4, _SIZE - 8, _SIZE - _EAVES
    c.rect(left, _EAVES, width, height, STONE[4])
    for x in (left + 1, 15, 31, 47, 63, left + width - 3):
        c.rect(x, _EAVES, 1, height, WOOD[1])
        c.rect(x + 1, _EAVES, 1, height, WOOD[2])
    c.rect(left, _SIZE - 9, width, 2, WOOD[1])
    for x in range(left, left + width):
        for y in range(7):
            joint = y % 3 == 0 or (x + y // 3 * 4) % 8 == 0
            c.dot(x, _SIZE - 7 + y, STONE[1 if joint else 3 - y // 3])
    c.shade(left, _EAVES, width, 4)
    c.shade(left, _EAVES, width, 2)
    for x in (19, 51):
        _window(c, x, _EAVES + 6)
    c.ellipse(33, _EAVES + 5, 14, 12, INK)
    c.rect(33, _EAVES + 11, 14, 21, INK)
    c.ellipse(34, _EAVES + 6, 12, 10, TEAL[2])
    c.rect(34, _EAVES + 11, 12, 18, TEAL[2])
    for x in (37, 40, 43):
        c.shade(x, _EAVES + 8, 1, 21)
    c.rect(43, _EAVES + 19, 2, 2, YELLOW[3])
    c.rect(33, _SIZE - 3, 14, 2, STONE[4])


def _roof(c: Canvas) -> None:
    top = 6
    for x, y in c.points():
        edge = min(x, _SIZE - 1 - x) - (_EAVES - 1 - y) // 4
        if not top <= y < _EAVES or edge < 0:
            continue
        row, down = divmod(y + 2, 5)
        tile, along = divmod((x + row % 2 * 4) % 16, 8)
        colour = BRICK[3] if noise(tile, row, 2) < 0.75 else RED[3]
        if down == 4 or along == 0 and down > 0:
            colour = BRICK[1 + (down < 3)]
        elif down == 0 and along in (1, 2, 3, 4):
            colour = shift(colour, 1)
        if y < top + 4 or edge < 3 or y > _EAVES - 4:
            colour = WOOD[3 if y in (top + 1, top + 2, _EAVES - 3) or edge == 1 else 1]
        c.dot(x, y, INK if y == _EAVES - 1 else colour)
    c.panel(35, 4, 10, 15, STONE)
    c.panel(34, 0, 12, 7, STONE, 3)
    c.rect(37, 2, 6, 2, INK)


def house() -> Canvas:
    c = Canvas(_SIZE, _SIZE)
    _wall(c)
    _roof(c)
    c.ink_edge()
    return c


def signboard() -> Canvas:
    """The baker's loaf, on a board that hangs on a wall."""
    c = Canvas(16, 16)
    c.panel(5, 4, 11, 10, WOOD, 1)
    c.ellipse(7, 6, 7, 6, YELLOW[2])
    for x in (8, 11):
        c.line(x, 9, x + 1, 7, YELLOW[4])
    return c
