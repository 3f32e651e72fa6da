"""The flat picture under everything: sky, harbour, pavement, kerb and road."""

from canvas import Canvas, area, dither, noise, oval
from model import Prop, boxed
from palette import INK, ORANGE, PINK, RED, SLATE, STONE, VIOLET, YELLOW, Colour, shift
from street.layout import GATE_X, HEIGHT, KERB_Z, SHOP_Z, WIDTH

# Image rows, from the top.
_HORIZON = 101
_QUAY = HEIGHT - SHOP_Z - 12
_ROAD = HEIGHT - KERB_Z
_KERB = _ROAD - 8


def _sky(c: Canvas) -> None:
    bands = (VIOLET[2], VIOLET[3], PINK[1], PINK[2], RED[3], ORANGE[3], ORANGE[3], ORANGE[4])
    for x, y in area(0, 0, WIDTH, _HORIZON):
        band, within = divmod(y, 13)
        blend = within >= 8 and (within - 7) / 6 > dither(x, y)
        c.dot(x, y, bands[min(band + blend, len(bands) - 1)])
    for x, y, width in ((150, 8, 60), (236, 19, 74), (330, 6, 50), (440, 11, 84)):
        c.ellipse(x + 4, y + 2, width, 4, PINK[3])
        c.ellipse(x, y, width, 5, PINK[2])
        c.ellipse(x + width // 4, y - 3, width // 3, 6, PINK[2])
    c.ellipse(GATE_X - 15, _HORIZON - 19, 30, 30, YELLOW[4])
    for y in (4, 7, 11):
        c.rect(GATE_X - 16, _HORIZON - y, 32, 1, ORANGE[4])


def _towers(c: Canvas, start: int, end: int, top: int, body: Colour, seed: int) -> None:
    x = start
    while x < end:
        width = min(13 + int(noise(x, 0, seed) * 5) * 3, end - x)
        y = top + int(noise(x, 1, seed) * 20)
        c.rect(x, y, width, _HORIZON - y, body)
        c.rect(x + 3, y - 2, width - 6, 2, body)
        c.rect(x, y, 1, _HORIZON - y, shift(body, 1))
        if noise(x, 2, seed) < 0.4:
            c.rect(x + width // 2, y - 8, 1, 6, body)
            c.dot(x + width // 2, y - 9, RED[3])
        for i, j in area(0, 0, (width - 3) // 3, (_HORIZON - y) // 4 - 1):
            lit = noise(x + i, j, seed) < 0.25
            c.rect(x + 3 + i * 3, y + 3 + j * 4, 1, 2, ORANGE[4] if lit else shift(body, 1))
        x += width + int(noise(x, 3, seed) * 7)


def _harbour(c: Canvas) -> None:
    for x, y in area(0, _HORIZON, WIDTH, _QUAY - _HORIZON):
        ripple = noise((x + y * 3) // 5, y, 4)
        colour = PINK[1] if ripple < 0.3 else VIOLET[3 if y < _HORIZON + 9 else 2]
        if y % 2 and abs(x - GATE_X) < 4 + ripple * 14:
            colour = YELLOW[4] if y < _HORIZON + 8 else ORANGE[3]
        c.dot(x, y, colour)
    for y in (_QUAY - 11, _QUAY - 5):
        c.rect(0, y, WIDTH, 1, VIOLET[0])
    for x in range(1, WIDTH, 12):
        c.rect(x, _QUAY - 13, 2, 13, VIOLET[0])


def _spill(c: Canvas, left: int, width: int) -> None:
    """The light that a shop window throws on the pavement."""
    for row in range(5, 30):
        y = HEIGHT - SHOP_Z + row
        for x in range(left - row // 2, left + width + row // 2):
            if (30 - row) / 12 > dither(x, y):
                c.shade(x, y, 1, 1, 1)


def _pavement(c: Canvas) -> None:
    for x, y in area(0, _QUAY, WIDTH, _KERB - _QUAY):
        row, v = divmod(y - _QUAY, 12)
        # Slanted joints read as receding, although the projection has no perspective.
        column, u = divmod(x + y, 30)
        colour = STONE[2]
        if v == 0 or u == 0:
            colour = STONE[1]
        elif v == 1 and noise(x // 4, y) < 0.8 or noise(x // 2, y, 1) < 0.015:
            colour = STONE[3]
        elif noise(x, y, 2) < (0.14 if noise(column, row, 3) < 0.25 else 0.015):
            colour = STONE[1]
        c.dot(x, y, colour)
    for left, right in ((0, GATE_X - 44), (GATE_X + 44, WIDTH)):
        for x, y in area(left, 0, right - left, 9):
            if (9 - y) / 5 > dither(x, y):
                c.shade(x, HEIGHT - SHOP_Z + y, 1, 1)
    for left, width in ((10, 70), (163, 56), (324, 100)):
        _spill(c, left, width)
    for y, tone in enumerate((0, 3, 3, 4, 1, 1, 1, 0)):
        c.rect(0, _KERB + y, WIDTH, 1, STONE[tone])
    for x in range(10, WIDTH, 36):
        c.shade(x, _KERB + 1, 1, 6, -2)


def _paint(c: Canvas, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    for i, j in area(x, y, width, height):
        wear = noise(i // 2, j, 5)
        if wear > 0.03:
            c.dot(i, j, colour if wear > 0.12 else shift(colour, -1))


def _crack(c: Canvas, x: int, y: int, joints: int) -> None:
    for _ in range(joints):
        to_x, to_y = x + 3 + int(noise(x, y) * 5), y + int(noise(y, x) * 7) - 3
        c.line(x, y + 1, to_x, to_y + 1, SLATE[3])
        c.line(x, y, to_x, to_y, SLATE[0])
        x, y = to_x, to_y


def _manhole(c: Canvas, x: int, y: int) -> None:
    c.ellipse(x, y + 1, 30, 14, SLATE[4])
    c.ellipse(x, y, 30, 14, INK)
    c.ellipse(x + 1, y + 1, 28, 12, SLATE[3])
    for i, j in oval(x + 3, y + 2, 24, 10):
        c.dot(i, j, SLATE[4] if j % 2 and (i + j) % 4 < 2 else SLATE[0])


def _road(c: Canvas) -> None:
    for x, y in area(0, _ROAD, WIDTH, KERB_Z):
        gloom = max((y - HEIGHT + 22) / 20, (_ROAD + 6 - y) / 4)
        colour = SLATE[1 if gloom > dither(x, y) else 2]
        grit = noise(x, y, 6)
        c.dot(x, y, shift(colour, 1 if grit < 0.02 else -1 if grit > 0.95 else 0))
    c.rect(0, _ROAD, WIDTH, 1, SLATE[0])
    for left, right in ((0, GATE_X - 44), (GATE_X + 26, WIDTH)):
        _paint(c, left, _ROAD + 7, right - left, 2, YELLOW[1])
    for x in (-12, 44, 100, 156, 282, 338, 394, 450, 506):
        for row in range(3):
            _paint(c, x - row, _ROAD + 72 + row, 30, 1, YELLOW[2])
    for y in range(8, KERB_Z):
        if (y - 8) % 14 < 7:
            _paint(c, GATE_X - 28 - y * 2 // 3, _ROAD + y, 50, 1, STONE[2])
    for x in (70, 440):
        c.panel(x, _ROAD, 24, 7, SLATE, 3)
        for bar in range(3, 21, 3):
            c.rect(x + bar, _ROAD + 2, 2, 3, INK)
    _manhole(c, 96, _ROAD + 88)
    for x, y, joints in ((14, 96, 7), (20, 18, 6), (290, 56, 6), (446, 104, 8), (420, 22, 5)):
        _crack(c, x, _ROAD + y, joints)


def _picture() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    _sky(c)
    for start, end in ((0, GATE_X - 24), (GATE_X + 26, WIDTH)):
        _towers(c, start, end, 12, VIOLET[2], 1)
    for start, end in ((0, GATE_X - 36), (GATE_X + 38, WIDTH)):
        _towers(c, start, end, 14, VIOLET[1], 2)
    _harbour(c)
    _pavement(c)
    _road(c)
    return c


def bare_road(width: int, height: int) -> Canvas:
    """The middle of the picture, without the stretch of pavement that the shops light."""
    picture, left, skyline = _picture(), width // 2 - GATE_X, 50
    c = Canvas(width, height)
    c.paste(picture, left, skyline + 12 - _KERB)
    harbour = Canvas(width, skyline + 4)
    harbour.paste(picture, left, skyline - _QUAY)
    c.paste(harbour, 0, 0)
    return c


def strips() -> dict[str, Prop]:
    """The same view in layers that can scroll apart. Each can be repeated."""
    sky, towers = Canvas(WIDTH, _HORIZON), Canvas(WIDTH, _QUAY)
    _sky(sky)
    _harbour(towers)
    _towers(towers, 4, 236, 50, VIOLET[1], 1)
    _towers(towers, 330, WIDTH - 4, 58, VIOLET[1], 2)
    road = Canvas(WIDTH, HEIGHT - _QUAY)
    road.paste(_picture(), 0, -_QUAY)
    railing = Canvas(96, 22)
    railing.rect(0, 5, 96, 2, INK)
    railing.rect(0, 14, 96, 1, INK)
    railing.rect(44, 2, 5, 20, INK)
    railing.ellipse(43, 0, 7, 6, INK)
    pictures = {"sky": sky, "towers": towers, "road": road, "railing": railing}
    return {name: boxed(art, art.height) for name, art in pictures.items()}


def props() -> dict[str, Prop]:
    return {"backdrop": boxed(_picture(), HEIGHT)}
