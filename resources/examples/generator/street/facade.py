"""The pieces that shop fronts are made of."""

from canvas import Canvas, area, dither, noise
from palette import INK, ORANGE, RED, SLATE, STONE, TEAL, YELLOW, Ramp, shift


def bricks(c: Canvas, x: int, y: int, width: int, height: int, ramp: Ramp, tone: int = 2) -> None:
    for i, j in area(x, y, width, height):
        row, v = divmod(j, 4)
        column, u = divmod(i + row % 2 * 5, 10)
        kind = noise(column, row, 7)
        steps = 0
        if v == 3 or u == 9 or kind < 0.08:
            steps = -1
        elif kind > 0.92 or v == 0 and u < 6 and kind > 0.5:
            steps = 1
        c.dot(i, j, shift(ramp[tone], steps))


def ledge(c: Canvas, x: int, y: int, width: int, ramp: Ramp = STONE) -> None:
    for row, colour in enumerate((INK, ramp[4], ramp[3], ramp[1], INK)):
        c.rect(x, y + row, width, 1, colour)
    c.frame(x, y, width, 5, INK)
    c.shade(x + 1, y + 5, width - 1, 2)


def cornice(c: Canvas, ramp: Ramp) -> None:
    c.rect(0, 0, c.width, 4, ramp[3])
    for x in range(2, c.width, 6):
        c.rect(x, 7, 3, 3, ramp[2])
        c.rect(x, 10, 4, 1, INK)
    ledge(c, 0, 3, c.width, ramp)
    c.rect(0, 3, c.width, 1, ramp[3])


def glint(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    for i, j in area(0, 0, width, height):
        if (i + j) % 38 in (9, 10, 11, 14):
            c.shade(x + i, y + j, 1, 1, 1)


def lit_room(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    for i, j in area(x, y, width, height):
        c.dot(i, j, ORANGE[4] if (j - y) / height * 3 - 1 < dither(i, j) else ORANGE[3])
    c.frame(x - 1, y - 1, width + 2, height + 2, INK)


def sash_window(c: Canvas, x: int, y: int, lit: bool, curtain: Ramp = RED) -> None:
    c.panel(x, y, 20, 26, STONE, 3)
    if lit:
        lit_room(c, x + 3, y + 3, 14, 21)
        for row in range(21):
            width = max(2, 6 - row // 3)
            c.rect(x + 3, y + 3 + row, width, 1, curtain[2])
            c.rect(x + 17 - width, y + 3 + row, width, 1, curtain[1])
    else:
        c.rect(x + 3, y + 3, 14, 21, TEAL[1])
        glint(c, x + 3, y + 3, 14, 21)
        c.shade(x + 3, y + 3, 14, 2)
        c.frame(x + 2, y + 2, 16, 23, INK)
    c.rect(x + 3, y + 13, 14, 1, STONE[3])
    c.shade(x + 3, y + 14, 14, 1, -2)
    ledge(c, x - 2, y + 24, 24)


def awning(c: Canvas, x: int, y: int, stripes: int, ramp: Ramp) -> None:
    cloth = Canvas(stripes * 8, 15)
    for i, j in cloth.points():
        # The stripes fan out towards the hem, which makes the cloth lean out of the wall.
        spread = 1 + max(0, 9 - j) * 0.01
        stripe, u = divmod(int((i - cloth.width / 2) * spread + cloth.width / 2 + 8.5) - 8, 8)
        if not 0 <= stripe < stripes or j == 14 and u not in range(2, 6) or j == 13 and u in (0, 7):
            continue
        colour = STONE[4] if stripe % 2 else ramp[2]
        cloth.dot(i, j, shift(colour, -1 if j < 2 or j > 9 else 1 if j == 9 else 0))
    c.shade(x + 1, y + 10, cloth.width, 10)
    c.paste(cloth.outlined(), x - 1, y)


def sign(c: Canvas, middle: int, y: int, text: Canvas, ramp: Ramp, margin: int = 6) -> None:
    width, height = text.width + 2 * margin, text.height + 8
    x = middle - width // 2
    c.shade(x + 2, y + 2, width, height)
    c.panel(x, y, width, height, YELLOW, 2)
    c.rect(x + 2, y + 2, width - 4, height - 4, ramp[1])
    c.paste(text.outlined(ramp[0]), x + margin - 1, y + 3)


def drainpipe(c: Canvas, x: int, y: int) -> None:
    for i, colour in enumerate((INK, SLATE[4], SLATE[3], INK)):
        c.rect(x + i, y, 1, c.height - y, colour)
    c.shade(x + 4, y, 1, c.height - y)
    for joint in range(y + 10, c.height, 27):
        c.panel(x - 1, joint, 6, 4, SLATE, 3)


def air_conditioner(c: Canvas, x: int, y: int) -> None:
    c.shade(x + 2, y + 2, 20, 14)
    c.panel(x, y, 20, 14, STONE, 3)
    c.ellipse(x + 3, y + 3, 8, 8, SLATE[1])
    c.line(x + 5, y + 5, x + 8, y + 8, STONE[2])
    c.line(x + 8, y + 5, x + 5, y + 8, STONE[2])
    for row in range(3, 11, 2):
        c.rect(x + 13, y + row, 4, 1, STONE[0])


def lantern() -> Canvas:
    rows = """
        ...k... ..yyy.. .rRoRr. rRoYoRd rRoYoRd rRoooRd rRRoRrd .rRRrd. ..yyy.. ...y... ...y...
    """
    colours = {
        "k": INK, "y": YELLOW[2], "Y": YELLOW[4], "o": RED[4], "R": RED[3], "r": RED[2], "d": RED[1]
    }
    return Canvas.from_map(rows, colours).outlined()


def carpet(width: int, height: int, field: Ramp, border: Ramp) -> Canvas:
    c = Canvas(width, height)
    for x, y in c.points():
        edge = min(x, y, width - 1 - x, height - 1 - y)
        ring = int(abs(2 * x + 1 - width) / width * 6 + abs(2 * y + 1 - height) / height * 6)
        if edge == 0:
            colour = field[0]
        elif edge < 4 and width > 20:
            colour = YELLOW[2] if edge == 3 or edge == 1 and (x + y) % 3 == 0 else border[1]
        else:
            medallion = (STONE[4], border[2], YELLOW[2], field[1], field[2], field[2], YELLOW[2])
            colour = medallion[ring] if ring < len(medallion) else field[1]
        c.dot(x, y, colour)
    return c
