"""Draws 2:1 isometric solids, and gives them shapes that are true to the art.

On the ground `u` runs down to the right and `v` down to the left, 16 to a cell.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from canvas import Canvas, area, noise
from model import Box, Heightmap, IsometricBox, Part, Vector
from palette import CLEAR, INK, Colour, Ramp, shift

Face = Literal["top", "left", "right"]
# Takes u and v on top. On a side it takes the distance from left to right, and the height.
Material = Callable[[Face, int, int], Colour]
# The least u and v, then the greatest.
Plot = tuple[float, float, float, float]

_LIGHT: dict[Face, int] = {"top": 1, "left": 0, "right": -1}


def place(u: int, v: int, height: int = 0) -> Vector:
    return u - v, height, -(u + v) // 2


def ground(x: int, y: int) -> tuple[float, float]:
    """The u and v of the middle of a screen pixel."""
    return y + 0.5 + (x + 0.5) / 2, y + 0.5 - (x + 0.5) / 2


def box(plot: tuple[int, int, int, int], height: int, base: int = 0) -> IsometricBox:
    u0, v0, u1, v1 = plot
    width = u1 - u0 + v1 - v0
    return IsometricBox((u0 - v1, base, -(u1 + v1) // 2), (width, height, width // 2), u1 - u0)


def plain(colour: Colour) -> Material:
    return lambda face, a, b: shift(colour, _LIGHT[face])


def masonry(ramp: Ramp, tone: int = 2, course: int = 6) -> Material:
    def paint(face: Face, a: int, b: int) -> Colour:
        colour = shift(ramp[tone], _LIGHT[face])
        if face == "top":
            return shift(colour, -(noise(a, b, 3) < 0.05))
        row, up = divmod(b, course)
        stone, along = divmod(a + row % 2 * 4, 8)
        if up == 0 or along == 0:
            return shift(colour, -1)
        return shift(colour, up == course - 1 and noise(stone, row, 1) < 0.55)

    return paint


def planks(ramp: Ramp, tone: int = 2) -> Material:
    return lambda face, a, b: shift(ramp[tone], _LIGHT[face] - (b % 4 == 0))


@dataclass(frozen=True)
class _Pixel:
    # The screen row of the ground under the pixel: the greater, the nearer.
    nearness: int
    height: int
    colour: Colour


class Solid:
    """Blocks and drums, seen through a depth buffer. Coordinates are from the prop's origin."""

    def __init__(self) -> None:
        self._pixels: dict[tuple[int, int], _Pixel] = {}
        self._tops: dict[tuple[int, int], int] = {}

    def _put(self, x: int, row: int, height: int, colour: Colour) -> None:
        old = self._pixels.get((x, row - height))
        if colour != CLEAR and (old is None or old.nearness <= row):
            self._pixels[x, row - height] = _Pixel(row, height, colour)

    def _raise(self, x: int, row: int, top: int, colour: Colour) -> None:
        self._put(x, row, top, colour)
        self._tops[x, row] = max(top, self._tops.get((x, row), 0))

    def block(self, plot: Plot, base: int, top: int, material: Material) -> None:
        u0, v0, u1, v1 = plot
        left, far = math.floor(u0 - v1), math.floor((u0 + v0) / 2)
        width = math.ceil(u1 - u0 + v1 - v0) + 1
        for x, row in area(left, far, width, width // 2 + 2):
            u, v = ground(x, row)
            if not (u0 <= u < u1 and v0 <= v < v1):
                continue
            rim = u + 1 >= u1 or v + 1 >= v1
            self._raise(x, row, top, shift(material("top", math.floor(u), math.floor(v)), rim))
            for y in range(base, top) if rim else ():
                if x < u1 - v1:
                    self._put(x, row, y, material("left", x + round(v1), y))
                else:
                    self._put(x, row, y, material("right", x - round(u1), y))

    def drum(self, radius: int, base: int, top: int, material: Material) -> None:
        """A cylinder about the origin, `radius` pixels to each side."""
        for x, row in area(-radius, -radius, 2 * radius, 2 * radius):
            if math.hypot(x + 0.5, 2 * row + 1) > radius:
                continue
            u, v = ground(x, row)
            rim = math.hypot(x + 0.5, 2 * row + 3) > radius
            self._raise(x, row, top, shift(material("top", math.floor(u), math.floor(v)), rim))
            for y in range(base, top) if rim else ():
                colour = material("left" if x < radius / 3 else "right", x, y)
                self._put(x, row, y, shift(colour, -0.7 * radius < x < -0.35 * radius))

    def stand(self, sprite: Canvas, u: int, v: int, height: int) -> None:
        """An upright picture that adds nothing to the shape."""
        x, _, z = place(u, v)
        for i, j in sprite.points():
            up = height + sprite.height - 1 - j
            self._put(x + i - sprite.width // 2, -z, up, sprite.at(i, j))

    def heightmap(self) -> Heightmap:
        across = 1 + max(abs(x) for x, _ in self._tops)
        along = 1 + max(abs(row) for _, row in self._tops)
        columns, rows = range(-across, across), range(-along, along)
        return Heightmap([[self._tops.get((x, row), 0) for x in columns] for row in rows])

    def part(self, shape: Box | Heightmap | None, seamless: range = range(0)) -> Part:
        """Outlined, except at the `seamless` heights, where a tile meets its neighbours."""
        xs, ys = zip(*self._pixels)
        left, top = min(xs), min(ys)
        art = Canvas(max(xs) - left + 1, max(ys) - top + 1)
        for (x, y), pixel in self._pixels.items():
            around = [self._pixels.get(p) for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
            colour = pixel.colour
            if None in around and pixel.height not in seamless:
                colour = INK
            elif any(other and other.nearness > pixel.nearness + 3 for other in around):
                colour = shift(colour, -2)
            art.dot(x - left, y - top, colour)
        return Part(art, (-left, -top), shape)
