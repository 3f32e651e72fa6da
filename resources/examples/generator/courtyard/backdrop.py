"""The flat picture under everything: sky, mountains and the keep that carries the courtyard."""

from canvas import Canvas, dither, noise
from courtyard.layout import BOUNDS, CELLS
from isometric import masonry
from model import Box, Part, Prop
from palette import INK, ORANGE, PINK, RED, STONE, VIOLET, YELLOW, Colour, shift


def _sky(c: Canvas) -> None:
    bands = (VIOLET[1], VIOLET[2], VIOLET[3], PINK[1], PINK[2], RED[3], ORANGE[3], ORANGE[4])
    for x, y in c.points():
        band, within = divmod(y, 15)
        blend = within >= 10 and (within - 9) / 6 > dither(x, y)
        star = y < 30 and noise(x, y, 8) < 0.004
        c.dot(x, y, PINK[4] if star else bands[min(band + blend, len(bands) - 1)])
    c.ellipse(28, 68, 36, 36, YELLOW[4])
    for x, y, width in ((14, 40, 74), (96, 22, 50), (350, 30, 84), (416, 54, 56)):
        c.ellipse(x + 4, y + 2, width, 4, PINK[3])
        c.ellipse(x, y, width, 5, PINK[2])
        c.ellipse(x + width // 4, y - 3, width // 3, 6, PINK[2])


def _ridge(c: Canvas, top: int, pitch: int, colour: Colour, seed: int) -> None:
    for x in range(c.width):
        peak, along = divmod(x, pitch)
        start, end = (noise(i, 0, seed) * 12 + i % 2 * pitch * 0.45 for i in (peak, peak + 1))
        y = top + round(start + (end - start) * along / pitch + noise(x // 3, 1, seed) * 1.5)
        c.rect(x, y, 1, c.height - y, colour)
        c.rect(x, y, 1, 2 if end < start else 1, shift(colour, 1))


def _keep(c: Canvas) -> None:
    stones, reach = masonry(STONE), CELLS * 16
    for x in range(-reach, reach):
        edge = reach - (x + 1 if x >= 0 else -x) // 2 - BOUNDS[1] - 1
        for y in range(edge, c.height):
            down = y - edge
            colour = stones("left" if x < 0 else "right", x, -down)
            for gloom in ((down + 2) / 10, (down - 30) / 30):
                if gloom > dither(x, y):
                    colour = shift(colour, -1)
            if x % 48 in (22, 23, 24) and 14 < down < 27:
                colour = ORANGE[3] if x % 48 == 23 and down > 16 else INK
            c.dot(x - BOUNDS[0], y, INK if x in (-reach, reach - 1) else colour)


def props() -> dict[str, Prop]:
    left, top, width, height = BOUNDS
    c = Canvas(width, height)
    _sky(c)
    _ridge(c, 86, 34, VIOLET[3], 1)
    _ridge(c, 112, 26, VIOLET[2], 2)
    _ridge(c, 170, 18, VIOLET[1], 3)
    _ridge(c, 236, 12, VIOLET[0], 4)
    _keep(c)
    flat = Box((left, 0, -top - height), (width, 0, height))
    return {"backdrop": Part(c, (-left, -top), flat)}
