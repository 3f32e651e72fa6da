"""Street furniture and other small props."""

from canvas import Canvas, area, noise, oval
from lettering import small
from model import Box, Part, Prop, Rig, boxed, sculpted
from palette import (
    BLUE, BRICK, GREEN, INK, ORANGE, RED, SLATE, STONE, TEAL, WHITE, WOOD, YELLOW, Ramp,
)
from street import facade


def _mapped(rows: str, ramp: Ramp) -> Canvas:
    """Digits in the map are tones of the ramp."""
    colours = {str(tone): colour for tone, colour in enumerate(ramp)}
    return Canvas.from_map(rows, {**colours, "W": WHITE, "w": STONE[3], "k": INK}).outlined()


def _crate() -> Part:
    width, height, depth = 22, 16, 10
    c = Canvas(width, height + depth, WOOD[3])
    for y in (3, 6):
        c.rect(3, y, width - 6, 1, WOOD[2])
    for x in (1, width - 3):
        c.rect(x, 0, 2, depth, WOOD[4])
    c.rect(0, depth - 1, width, 1, WOOD[4])
    c.rect(0, depth, width, height, WOOD[2])
    c.rect(3, depth + 2, width - 6, height - 5, WOOD[1])
    for x in range(3, width - 3, 4):
        c.rect(x, depth + 2, 1, height - 5, WOOD[0])
    c.rect(3, depth + 2, width - 6, 1, WOOD[0])
    for row, tone in enumerate((3, 2, 2)):
        c.line(3, depth + 10 + row, width - 4, depth + 2 + row, WOOD[tone])
    for x, y in area(0, 0, 2, 2):
        c.dot(2 + x * (width - 5), depth + 1 + y * (height - 4), STONE[4])
    c.ink_edge()
    return boxed(c, depth)


def _cylinder(width: int, height: int, depth: int, ramp: Ramp) -> tuple[Canvas, Canvas]:
    """The elevation and the plan of an upright cylinder."""
    front = Canvas(width, height)
    for x in range(width):
        front.rect(x, 0, 1, height, ramp[(2, 2, 3, 3, 2, 2, 2, 1, 1, 1)[x * 10 // width]])
    front.shade(0, 0, width, 1)
    top = Canvas(width, depth, ramp[4])
    top.ellipse(2, 1, width - 4, depth - 2, ramp[2])
    top.ellipse(3, 3, width - 5, depth - 4, ramp[3])
    return front, top


def _turned(front: Canvas, top: Canvas) -> Part:
    rows = [[0] * top.width for _ in range(top.height)]
    for x, row in oval(0, 0, top.width, top.height):
        rows[row][x] = front.height
    return sculpted(rows, front, top)


def _drum() -> Part:
    front, top = _cylinder(18, 21, 8, RED)
    for y in (5, 14):
        front.shade(0, y, 18, 1, 1)
        front.shade(0, y + 1, 18, 1)
    front.rect(6, 8, 6, 5, YELLOW[3])
    front.rect(8, 9, 2, 3, INK)
    top.rect(11, 3, 2, 1, INK)
    return _turned(front, top)


def _bin() -> Part:
    front, top = _cylinder(18, 19, 8, STONE)
    front.shade(0, 0, 18, 19)
    front.shade(0, 0, 18, 2, 1)
    front.rect(0, 2, 18, 1, INK)
    for x in range(3, 17, 3):
        front.shade(x, 5, 1, 11)
    top.rect(6, 3, 6, 2, SLATE[1])
    top.rect(7, 4, 4, 1, STONE[3])
    return _turned(front, top)


def _tyres() -> Part:
    front, top = _cylinder(24, 15, 12, SLATE)
    for y in range(0, 15, 5):
        front.rect(0, y + 4, 24, 1, INK)
        for x in range(2, 24, 3):
            front.shade(x, y + 1, 1, 2, -2)
    top.ellipse(6, 3, 12, 6, INK)
    return _turned(front, top)


def _lamp() -> Part:
    c = Canvas(13, 88)
    for width, top, bottom in ((3, 17, 88), (5, 19, 21), (5, 58, 60), (5, 68, 88), (7, 82, 88)):
        left = 6 - width // 2
        c.rect(left, top, width, bottom - top, TEAL[1])
        c.rect(left, top, 1, bottom - top, TEAL[3])
        c.rect(left + width - 1, top, 1, bottom - top, TEAL[0])
    head = """
        ......3...... .....321..... ...3322111... .33222211110. 3222111110000 .0yYYY0YYYy0.
        .0yYWW0WWYy0. .0yYWW0WWYy0. .0yYWW0WWYy0. ..0YWW0WWY0.. ..0yYW0WYy0.. ..0yYY0YYy0..
        ..0yyY0Yyy0.. ...3211100... ....21100.... .....210..... .....210.....
    """
    colours = {str(tone): colour for tone, colour in enumerate(TEAL)}
    c.paste(Canvas.from_map(head, {**colours, "y": YELLOW[3], "Y": YELLOW[4], "W": WHITE}), 0, 0)
    art = c.outlined()
    return Part(art, (7, art.height - 2), Box((-4, 0, -2), (9, art.height - 4, 4)))


def _plant() -> Part:
    c = Canvas(18, 30)
    c.rect(8, 14, 2, 8, WOOD[1])
    for x, y in oval(0, 0, 18, 17):
        light = 3.9 - (x + y * 1.5) / 11 + noise((x + y % 2) // 2, y // 2, 2) * 1.4
        c.dot(x, y, GREEN[max(0, min(4, int(light)))])
    pot = """
        444444443332 333333322221 .1111111110. .3433322221. .3433322221. .3333322211.
        ..33322211.. ..33222211.. ..22222111..
    """
    c.paste(_mapped(pot, BRICK), 2, 20)
    return boxed(c.outlined(), 6)


def _menu_board() -> Part:
    c = Canvas(19, 26)
    for x in (0, 15):
        c.panel(x, 18, 4, 8, WOOD)
    c.panel(0, 0, 19, 22, WOOD, 3)
    c.rect(2, 3, 15, 16, GREEN[0])
    c.paste(small("EAT", YELLOW[4]), 4, 5)
    for y, width in ((12, 7), (14, 5), (16, 8)):
        c.rect(4, y, width, 1, STONE[3])
        c.rect(13, y, 2, 1, RED[4])
    return boxed(c, 4)


def _rug() -> Part:
    c = Canvas(68, 26)
    for y in range(1, 26, 2):
        c.rect(0, y, 68, 1, STONE[4])
    c.paste(facade.carpet(62, 26, RED, BLUE), 3, 0)
    return boxed(c, c.height)


_HYDRANT = """
    .....32.....
    ....3421....
    ...343221...
    ..34322211..
    ..33222211..
    .wWWwwwwwww.
    ..11111100..
    ..34222211..
    w3342002112w
    w2340Ww0112w
    w1330ww0111w
    ..33200211..
    ..34222211..
    ..34222211..
    ..33222211..
    .3332222111.
    .2222211110.
"""

_CONE = """
    ......32......
    ......32......
    .....3421.....
    .....3321.....
    .....WWww.....
    ....WWWWww....
    ....WWWwww....
    ....343221....
    ...33432211...
    ...WWWWWwww...
    ...WWWWwwww...
    .133433222111.
    21333322221102
    33122222111133
    22222222221111
"""

_BAG = """
    .....3..2.....
    ......32......
    .....2321.....
    ...23321211...
    ..2343212111..
    .234322122110.
    .233222212110.
    22322222211100
    22222121111100
    12221111111000
    .111111110000.
"""


def props() -> dict[str, Prop]:
    return {
        "crate": _crate(),
        "drum": Rig(_drum(), properties={"portable": True}),
        "bin": _bin(),
        "tyres": _tyres(),
        "lamp": _lamp(),
        "plant": _plant(),
        "menu-board": _menu_board(),
        "rug": _rug(),
        "hydrant": boxed(_mapped(_HYDRANT, RED), 4),
        "cone": Rig(boxed(_mapped(_CONE, ORANGE), 4), properties={"portable": True}),
        "bin-bag": boxed(_mapped(_BAG, SLATE), 4),
    }
