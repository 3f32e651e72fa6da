"""Built things to walk around, up and under: the wall, the stairs, the dock and the arch."""

from canvas import Canvas, area, noise
from lettering import large, small
from model import Part, Prop, boxed, sculpted
from palette import (
    BRICK, GREEN, INK, PINK, RED, SLATE, STONE, TEAL, WHITE, YELLOW, Colour, shift,
)
from street import facade


def _concrete(width: int, height: int, colour: Colour) -> Canvas:
    c = Canvas(width, height)
    for x, y in c.points():
        c.dot(x, y, shift(colour, -1) if noise(x, y, 9) < 0.04 else colour)
    return c


def _wall() -> Part:
    length, thickness, height = 116, 8, 26
    depth = length // 2 + thickness
    rows = [[0] * length for _ in range(depth)]
    top = Canvas(length, depth)
    for x, across in area(0, 0, length, thickness):
        row = depth - 1 - (x + 1) // 2 - across
        rows[row][x] = height
        top.dot(x, row, STONE[2 if x % 15 == 14 else 4 if across == 0 else 3])
    front = Canvas(length, height)
    facade.bricks(front, 0, 0, length, height, BRICK, 3)
    front.rect(0, 0, length, 3, STONE[1])
    front.rect(0, 3, length, 1, BRICK[0])
    front.shade(0, 4, length, 1)
    front.shade(0, height - 3, length, 3)
    graffiti = large("POW!", TEAL[4], TEAL[3], PINK[3], scale=2).outlined(INK)
    front.paste(graffiti, 24, 6)
    front.rect(6, 8, 11, 13, STONE[4])
    front.ellipse(8, 10, 7, 6, RED[2])
    front.rect(8, 18, 7, 1, SLATE[1])
    return sculpted(rows, front, top)


def _stairs() -> Part:
    width, steps, rise, tread = 52, 4, 5, 5
    rows = [[rise * (steps - row // tread)] * width for row in range(steps * tread)]
    front = Canvas(width, steps * rise, BRICK[2])
    top = _concrete(width, steps * tread, STONE[3])
    for step in range(steps):
        y = step * rise
        front.rect(0, y, width, 1, STONE[1])
        front.rect(0, y + 1, width, 1, BRICK[0])
        front.rect(0, y + rise - 1, width, 1, BRICK[1])
        for x in range(3 + step % 2 * 4, width, 8):
            front.rect(x, y + 2, 1, 2, BRICK[1])
        top.shade(0, step * tread, width, 1)
        top.rect(0, step * tread + tread - 1, width, 1, STONE[4])
    return sculpted(rows, front, top)


def _dock() -> Part:
    width, height, depth = 94, 20, 24
    c = _concrete(width, height + depth, STONE[3])
    c.shade(0, 0, width, 3)
    for x in (30, 62):
        c.shade(x, 0, 1, depth)
    facade.bricks(c, 0, depth, width, height, STONE, 1)
    c.rect(0, depth - 1, width, 1, STONE[4])
    for x, y in area(0, depth, width, 4):
        c.dot(x, y, YELLOW[2] if (x + y) // 4 % 2 else SLATE[0])
    c.shade(0, depth + 4, width, 1)
    for x in (5, 24):
        c.panel(x, depth + 5, 7, 11, SLATE, 1)
    c.ink_edge()
    return boxed(c, depth)


def _pillar() -> Canvas:
    c = Canvas(12, 64)
    for x, tone in enumerate((0, 2, 3, 3, 2, 2, 1, 0)):
        c.rect(2 + x, 0, 1, 54, RED[tone])
        for y in (14, 45):
            c.rect(2 + x, y, 1, 2, YELLOW[tone])
    c.panel(0, 50, 12, 14, STONE)
    c.rect(1, 51, 10, 3, STONE[4])
    c.ink_edge()
    return c


def _tiles(width: int, height: int) -> Canvas:
    c = Canvas(width, height + 5)
    for x in range(width):
        edge = min(x, width - 1 - x)
        # The eaves curl up at the corners and the ridge stops short of them.
        bottom = height + 4 - max(0, 9 - edge) ** 2 // 14
        top = max(0, min(bottom - 3, height + 7 - edge * 3 // 2))
        for y in range(top, bottom + 1):
            colour = GREEN[(3, 2, 1)[x % 3] - (y % 4 == 1)]
            c.dot(x, y, YELLOW[3 - x % 2] if y > bottom - 2 or y < 2 else colour)
    return c.outlined()


def _arch_roof() -> Canvas:
    c = Canvas(100, 42)
    c.panel(10, 24, 80, 18, RED)
    c.rect(12, 32, 76, 5, TEAL[1])
    for x in range(14, 86, 6):
        c.rect(x, 33, 3, 3, YELLOW[2])
    c.shade(11, 26, 78, 4)
    c.paste(_tiles(98, 10), 0, 11)
    c.panel(32, 10, 36, 7, RED, 1)
    c.paste(_tiles(58, 6), 20, 0)
    facade.sign(c, 50, 28, small("PIER 2", WHITE), TEAL, 5)
    return c


def _arch() -> dict[str, Part]:
    pillar, depth, reach = _pillar(), 6, 32
    roof = boxed(_arch_roof(), depth, (0, pillar.height - depth, 0))
    # The lanterns hang below the roof's box, so they take nothing from the headroom.
    art = Canvas(roof.art.width, roof.art.height + 12)
    for x in (26, 65):
        art.paste(facade.lantern(), x, roof.art.height - 1)
    art.paste(roof.art, 0, 0)
    return {
        "left": boxed(pillar, depth, (-reach, 0, 0)),
        "right": boxed(pillar, depth, (reach, 0, 0)),
        "roof": Part(art, roof.origin, roof.shape),
    }


def props() -> dict[str, Prop]:
    return {"wall": _wall(), "stairs": _stairs(), "dock": _dock(), "arch": _arch()}
