"""A half-timbered cottage with a tiled roof."""

from canvas import Canvas, noise, oval
from model import Box, Part
from palette import BRICK, GREEN, INK, PINK, RED, STONE, TEAL, WHITE, WOOD, YELLOW, shift

_WIDTH, _HEIGHT, _EAVES, _DEPTH = 104, 90, 52, 36


def _window(c: Canvas, x: int, y: int) -> None:
    for left in (x - 4, x + 13):
        c.panel(left, y, 5, 13, TEAL)
    c.rect(x, y, 14, 13, YELLOW[4])
    c.rect(x, y + 7, 14, 6, YELLOW[3])
    c.rect(x + 6, y, 2, 13, WOOD[1])
    c.rect(x, y + 6, 14, 1, WOOD[1])
    c.frame(x, y, 14, 13, INK)
    c.panel(x - 2, y + 13, 18, 5, WOOD)
    for i in range(16):
        c.rect(x - 1 + i, y + 11 + i % 2, 1, 2, GREEN[2 + i % 2])
        if i % 3 == 1:
            c.rect(x - 1 + i, y + 10 + i % 2, 2, 2, (RED[3], PINK[3])[i % 2])


def _walls(c: Canvas) -> None:
    left, width, height = 6, _WIDTH - 12, _HEIGHT - _EAVES
    c.rect(left, _EAVES, width, height, STONE[4])
    for x in (left, 39, 62, left + width - 4):
        c.rect(x, _EAVES, 4 - (x in (39, 62)), height, WOOD[1])
        c.rect(x + 1, _EAVES, 1, height, WOOD[2])
    c.rect(left, _HEIGHT - 9, width, 2, WOOD[1])
    for x in range(width):
        for y in range(7):
            joint = y % 3 == 0 or (x + y // 3 * 4) % 8 == 0
            c.dot(left + x, _HEIGHT - 7 + y, STONE[1 if joint else 3 - y // 3])
    c.shade(left, _EAVES, width, 5)
    c.shade(left, _EAVES, width, 2)
    _window(c, 17, _EAVES + 8)
    _window(c, 74, _EAVES + 8)
    c.ellipse(43, _EAVES + 8, 18, 16, INK)
    c.rect(43, _EAVES + 16, 18, 22, INK)
    c.ellipse(44, _EAVES + 9, 16, 14, TEAL[2])
    c.rect(44, _EAVES + 16, 16, 19, TEAL[2])
    for x in (47, 51, 55, 59):
        c.shade(x, _EAVES + 12, 1, 23)
    c.rect(49, _EAVES + 13, 6, 4, YELLOW[4])
    c.frame(48, _EAVES + 12, 8, 6, INK)
    c.rect(56, _EAVES + 24, 2, 2, YELLOW[3])
    c.rect(42, _HEIGHT - 3, 20, 2, STONE[4])


def _roof() -> Canvas:
    c = Canvas(_WIDTH - 2, 42)
    for x, y in c.points():
        inset = (c.height - 1 - y) // 4
        edge = min(x, c.width - 1 - x) - inset
        row, down = divmod(y + 2, 5)
        tile, along = divmod(x + row % 2 * 3, 6)
        colour = BRICK[3] if noise(tile, row, 2) < 0.75 else RED[3 - (row > 4)]
        if down == 4 or along == 0 and down > 0:
            colour = BRICK[1 + (down < 3)]
        elif down == 0 and along in (1, 2, 3):
            colour = shift(colour, 1)
        if y < 3 or edge < 2 or y > c.height - 3:
            colour = WOOD[3 if y in (0, 1, c.height - 2) or edge == 0 else 1]
        if edge >= 0:
            c.dot(x, y, colour)
    c.ellipse(42, 14, 20, 20, BRICK[1])
    c.ellipse(42, 13, 18, 18, INK)
    c.ellipse(43, 14, 16, 16, STONE[4])
    c.ellipse(45, 16, 12, 12, INK)
    for x, y in oval(46, 17, 10, 10):
        c.dot(x, y, WOOD[1] if x in (50, 51) or y == 22 else WHITE if x + y < 68 else TEAL[3])
    return c.outlined()


def cottage() -> Part:
    c = Canvas(_WIDTH, _HEIGHT)
    _walls(c)
    c.paste(_roof(), 0, _EAVES - 43)
    c.shade(78, 13, 12, 11)
    c.panel(75, 3, 12, 19, STONE)
    for y in (10, 14, 18):
        c.rect(76, y, 10, 1, STONE[1])
    c.panel(73, 0, 16, 7, STONE, 3)
    c.rect(77, 2, 8, 2, INK)
    c.ink_edge()
    shape = Box((6 - _WIDTH // 2, 0, -_DEPTH // 2), (_WIDTH - 12, _HEIGHT - _DEPTH - 9, _DEPTH))
    return Part(c, (_WIDTH // 2, _HEIGHT - _DEPTH // 2), shape)
