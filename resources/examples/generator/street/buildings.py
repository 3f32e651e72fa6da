"""The four fronts at the back of the street. Each is a shallow box."""

from canvas import Canvas, area, dither, noise
from lettering import large, small
from model import Prop, boxed
from palette import (
    BLUE, BRICK, GREEN, INK, ORANGE, PINK, RED, SLATE, STONE, TEAL, VIOLET, WHITE, WOOD, YELLOW,
    Ramp,
)
from street import facade

_DEPTH = 4


def _bowl() -> Canvas:
    rows = """
        ...w..w.... ..w..w..... ...w..w.... ........... .yYyYyYgyY. WWWWWWWWWWw WrWrWrWrWrw
        .WWWWWWWww. ..WWWWWww.. ...wwwww...
    """
    colours = {
        "W": WHITE, "w": STONE[3], "y": YELLOW[2], "Y": YELLOW[4], "g": GREEN[3], "r": BLUE[2]
    }
    return Canvas.from_map(rows, colours)


def _door(c: Canvas, x: int, ramp: Ramp) -> None:
    y = c.height - 52
    c.panel(x, y, 26, 52, ramp)
    facade.lit_room(c, x + 5, y + 5, 16, 26)
    c.panel(x + 4, y + 36, 18, 11, ramp, 1)
    c.rect(x + 22, y + 28, 1, 6, YELLOW[3])


def _noodle_bar() -> Canvas:
    c = Canvas(124, 132)
    facade.bricks(c, 0, 0, 124, 132, BRICK)
    facade.cornice(c, STONE)
    for x, lit in ((12, True), (50, False), (88, True)):
        facade.sash_window(c, x, 14, lit, GREEN if x > 50 else RED)
    c.panel(4, 72, 114, 61, WOOD, 1)
    facade.lit_room(c, 10, 80, 70, 34)
    for x in (12, 19, 26, 36, 43, 50, 60, 67, 74):
        c.rect(x, 88, 5, 9, STONE[4])
        for y in (90, 92, 94):
            c.rect(x + 1, y, 2 + (noise(x, y) < 0.6), 1, RED[1])
    c.rect(10, 110, 70, 4, WOOD[2])
    c.rect(10, 110, 70, 1, WOOD[4])
    for x in (15, 39, 63):
        c.paste(_bowl().outlined(ORANGE[2]), x - 1, 99)
    for x in (32, 56):
        c.rect(x, 80, 2, 34, WOOD[1])
    for x in (9, 33, 57):
        c.panel(x, 118, 24, 12, WOOD)
    facade.ledge(c, 7, 113, 76, WOOD)
    _door(c, 87, RED)
    c.rect(91, 99, 19, 9, TEAL[0])
    c.paste(small("OPEN", TEAL[4]), 92, 101)
    facade.awning(c, 5, 66, 14, RED)
    text = Canvas(86, 11)
    text.paste(_bowl(), 0, 0)
    text.paste(large("NOODLES", YELLOW[4], YELLOW[3]), 16, 2)
    text.paste(_bowl(), 75, 0)
    facade.sign(c, 61, 46, text, RED)
    return c


def _rug_shop() -> Canvas:
    c = Canvas(104, 102, STONE[3])
    facade.bricks(c, 0, 0, 104, 102, WOOD, 3)
    facade.cornice(c, TEAL)
    c.panel(3, 42, 98, 61, TEAL, 1)
    _door(c, 8, TEAL)
    facade.lit_room(c, 39, 50, 56, 36)
    for x, field, border in ((41, BLUE, RED), (59, GREEN, ORANGE), (77, PINK, TEAL)):
        c.paste(facade.carpet(16, 26, field, border), x, 57)
    for x in (38, 67):
        c.panel(x, 90, 29, 10, TEAL)
    facade.ledge(c, 36, 85, 62, TEAL)
    c.rect(12, 66, 19, 9, RED[2])
    c.paste(small("SALE", WHITE), 14, 68)
    facade.awning(c, 4, 37, 12, GREEN)
    facade.sign(c, 52, 13, large("RUGS", WHITE, STONE[4], STONE[3], scale=2, gap=3), TEAL, 9)
    return c


def _cabinet(c: Canvas, x: int, y: int, ramp: Ramp) -> None:
    c.panel(x, y, 18, 36, ramp)
    c.rect(x + 2, y + 2, 14, 4, YELLOW[4])
    c.rect(x + 4, y + 3, 10, 2, ramp[3])
    c.rect(x + 2, y + 7, 14, 13, INK)
    c.rect(x + 3, y + 8, 12, 11, BLUE[0])
    for i, j in area(0, 0, 4, 3):
        if noise(x + i, j) < 0.8:
            c.rect(x + 4 + i * 3, y + 9 + j * 2, 2, 1, (GREEN[4], PINK[3], TEAL[4])[j])
    c.rect(x + 6 + x % 4, y + 17, 3, 1, WHITE)
    c.panel(x - 1, y + 21, 20, 5, STONE, 3)
    c.rect(x + 4, y + 20, 2, 2, RED[3])
    c.rect(x + 7, y + 28, 4, 5, INK)
    c.rect(x + 8, y + 29, 2, 1, ORANGE[3])


def _arcade() -> Canvas:
    c = Canvas(116, 120)
    facade.bricks(c, 0, 0, 116, 120, VIOLET)
    facade.cornice(c, SLATE)
    for x in (10, 36):
        c.panel(x, 14, 22, 16, SLATE, 3)
        facade.lit_room(c, x + 3, 17, 16, 10)
        for y in range(17, 22 + x // 12, 2):
            c.rect(x + 3, y, 16, 1, ORANGE[2])
    facade.air_conditioner(c, 80, 15)
    c.panel(4, 62, 108, 59, SLATE, 2)
    for x, y in area(8, 66, 100, 53):
        glow = (y - 70) / 34 > dither(x, y)
        c.dot(x, y, VIOLET[1 if glow else 0])
        if y > 108:
            c.dot(x, y, STONE[1] if ((x + y) // 5 + y // 3) % 2 else SLATE[0])
    c.frame(7, 65, 102, 55, INK)
    for x, ramp in ((12, RED), (36, TEAL), (62, ORANGE), (86, BLUE)):
        _cabinet(c, x, 76, ramp)
    c.rect(8, 68, 100, 3, TEAL[1])
    c.rect(9, 69, 98, 1, TEAL[4])
    c.panel(3, 34, 110, 29, PINK, 1)
    c.rect(8, 39, 100, 19, VIOLET[0])
    for x, y in area(5, 36, 106, 25):
        if y in (36, 59) and x % 4 == 1 or x in (5, 109) and y % 4 == 0:
            c.rect(x, y, 2, 2, YELLOW[4 if (x + y) // 4 % 2 else 2])
    text = large("ARCADE", WHITE, PINK[4], PINK[3], PINK[2], scale=2, gap=3)
    c.paste(text.outlined(PINK[1]).outlined(VIOLET[1]), 12, 39)
    return c


def _depot() -> Canvas:
    c = Canvas(128, 104)
    for x, y in c.points():
        rusty = noise(x, 0, 8) ** 5 * 22 > y % 38 - 6 > 0
        c.dot(x, y, (BRICK if rusty else TEAL)[(2, 1, 1, 0)[x % 4] + rusty])
    facade.bricks(c, 0, 66, 128, 38, BRICK)
    facade.ledge(c, 0, 63, 128)
    facade.cornice(c, STONE)
    c.panel(56, 32, 66, 54, SLATE, 3)
    for x, y in area(57, 33, 64, 52):
        c.dot(x, y, YELLOW[2] if (x + y) // 4 % 2 else SLATE[0])
    facade.lit_room(c, 61, 37, 56, 48)
    for x, y in ((64, 73), (77, 73), (102, 73), (70, 63)):
        c.panel(x, y, 13, 11, WOOD)
        c.rect(x + 5, y + 1, 3, 4, WOOD[4])
    for y in range(37, 66):
        c.rect(61, y, 56, 1, STONE[(3, 2, 2, 0)[y % 4]])
    c.shade(61, 37, 56, 3)
    c.rect(61, 66, 56, 1, INK)
    c.rect(76, 46, 25, 9, RED[1])
    c.paste(small("BAY 2", WHITE), 79, 48)
    c.panel(12, 26, 34, 22, SLATE, 3)
    for i, j in area(0, 0, 4, 2):
        c.rect(15 + i * 7, 29 + j * 8, 6, 7, ORANGE[4] if noise(i, j, 3) < 0.6 else ORANGE[3])
    facade.sign(c, 89, 14, large("CARGO", WHITE, STONE[4], gap=3), BLUE, 11)
    facade.drainpipe(c, 3, 8)
    return c


def props() -> dict[str, Prop]:
    fronts = {
        "noodle-bar": _noodle_bar(),
        "rug-shop": _rug_shop(),
        "arcade": _arcade(),
        "depot": _depot(),
    }
    for front in fronts.values():
        front.ink_edge()
    return {name: boxed(front, _DEPTH) for name, front in fronts.items()}
