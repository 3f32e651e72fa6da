"""Pixel drawing with no blending or smoothing. Here y points down, as in the PNG files."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from palette import CLEAR, INK, Colour, Ramp, shift

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dither(x: int, y: int) -> float:
    """An ordered threshold between 0 and 1."""
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def noise(x: int, y: int, seed: int = 0) -> float:
    """A value between 0 and 1 that depends on the place alone, so every run draws the same."""
    n = (x * 374761393 + y * 668265263 + seed * 1442695041) & 0xFFFFFFFF
    n = ((n ^ n >> 13) * 1274126177) & 0xFFFFFFFF
    return ((n ^ n >> 16) & 0xFFFF) / 0x10000


def area(x: int, y: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    return ((i, j) for j in range(y, y + height) for i in range(x, x + width))


def oval(x: int, y: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    for i, j in area(0, 0, width, height):
        if ((2 * i + 1) / width - 1) ** 2 + ((2 * j + 1) / height - 1) ** 2 <= 1:
            yield x + i, y + j


class Canvas:
    def __init__(self, width: int, height: int, fill: Colour = CLEAR) -> None:
        self.width = width
        self.height = height
        self._pixels = [fill] * (width * height)

    @staticmethod
    def from_map(rows: str, colours: Mapping[str, Colour]) -> "Canvas":
        """Reads a pixel map: one letter to a pixel, and a full stop for none."""
        lines = rows.split()
        canvas = Canvas(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            for x, letter in enumerate(line):
                if letter != ".":
                    canvas.dot(x, y, colours[letter])
        return canvas

    def at(self, x: int, y: int) -> Colour:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self._pixels[y * self.width + x] if inside else CLEAR

    def points(self) -> Iterator[tuple[int, int]]:
        return area(0, 0, self.width, self.height)

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self._pixels[y * self.width + x] = colour

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        for i, j in area(x, y, width, height):
            self.dot(i, j, colour)

    def ellipse(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        for i, j in oval(x, y, width, height):
            self.dot(i, j, colour)

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: Colour) -> None:
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for i in range(steps + 1):
            x = x0 + ((x1 - x0) * 2 * i + steps) // (2 * steps)
            y = y0 + ((y1 - y0) * 2 * i + steps) // (2 * steps)
            self.dot(x, y, colour)

    def frame(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.rect(x, y, width, 1, colour)
        self.rect(x, y + height - 1, width, 1, colour)
        self.rect(x, y, 1, height, colour)
        self.rect(x + width - 1, y, 1, height, colour)

    def panel(self, x: int, y: int, width: int, height: int, ramp: Ramp, tone: int = 2) -> None:
        """An outlined slab, lit from the top left."""
        self.rect(x, y, width, height, shift(ramp[tone], -1))
        self.rect(x, y, width - 2, height - 2, shift(ramp[tone], 1))
        self.rect(x + 2, y + 2, width - 4, height - 4, ramp[tone])
        self.frame(x, y, width, height, INK)

    def shade(self, x: int, y: int, width: int, height: int, steps: int = -1) -> None:
        for i, j in area(x, y, width, height):
            self.dot(i, j, shift(self.at(i, j), steps))

    def shadow(self, x: int, y: int, width: int, height: int) -> None:
        """A chequered shadow needs no blending, so the art stays either opaque or clear."""
        for i, j in oval(x, y, width, height):
            if (i + j) % 2 and self.at(i, j) == CLEAR:
                self.dot(i, j, INK)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        for i, j in other.points():
            if other.at(i, j) != CLEAR:
                self.dot(x + i, y + j, other.at(i, j))

    def _neighbours(self, x: int, y: int) -> set[Colour]:
        return {self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1)}

    def outlined(self, colour: Colour = INK) -> "Canvas":
        """A copy with an outline around it, one pixel larger on every side."""
        result = Canvas(self.width + 2, self.height + 2)
        for x, y in result.points():
            if self._neighbours(x - 1, y - 1) != {CLEAR}:
                result.dot(x, y, colour)
        result.paste(self, 1, 1)
        return result

    def ink_edge(self) -> None:
        """Outlines from within, for art that must not outgrow its shape."""
        edge = [p for p in self.points() if self.at(*p) != CLEAR and CLEAR in self._neighbours(*p)]
        for x, y in edge:
            self.dot(x, y, INK)

    def trimmed(self) -> tuple["Canvas", int, int]:
        """A copy without empty margins, and the columns and rows lost at the left and the top."""
        xs, ys = zip(*(p for p in self.points() if self.at(*p) != CLEAR))
        result = Canvas(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        result.paste(self, -min(xs), -min(ys))
        return result, min(xs), min(ys)

    @staticmethod
    def sheet(cells: Sequence["Canvas"], columns: int) -> "Canvas":
        """Cells of one size in rows, with no margin."""
        width, height = cells[0].width, cells[0].height
        result = Canvas(width * columns, height * -(-len(cells) // columns))
        for i, cell in enumerate(cells):
            result.paste(cell, i % columns * width, i // columns * height)
        return result

    def save(self, path: Path) -> None:
        data = bytes(channel for pixel in self._pixels for channel in pixel)
        Image.frombytes("RGBA", (self.width, self.height), data).save(path, optimize=True)
