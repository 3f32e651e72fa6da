"""Foliage, and the trees and bushes that are made of it."""

import math

from canvas import Canvas, area, noise, oval
from model import Cylinder, Part
from palette import CLEAR, GREEN, WOOD, Colour, Ramp, shift


def foliage(width: int, height: int, ramp: Ramp, seed: int, fruit: Colour | None = None) -> Canvas:
    """Overlapping clumps of leaves, each lit from the top left and darker low in the crown."""
    c = Canvas(width - 2, height - 2)
    size = max(10, width * 2 // 5)
    count = 10 + width * height // 200
    clumps = []
    for i in range(count):
        # A sunflower's spiral spreads the clumps evenly.
        reach, angle = min(1.0, math.sqrt(i / count) * 1.15), i * 2.4 + seed
        x = (c.width - size) * (1 + reach * math.cos(angle)) / 2
        y = (c.height - size) * (1 + reach * math.sin(angle)) / 2
        clumps.append((round(y), round(x)))
    for top, left in sorted(clumps):
        for x, y in oval(left, top, size, size):
            local = ((x - left) * 0.5 + y - top) / size
            leaf = noise((x + y // 2 % 2) // 2, y // 2, seed)
            light = 5.4 - local * 3.0 - (x / width * 0.9 + y / height * 1.7) + leaf * 0.9
            c.dot(x, y, ramp[max(0, min(4, int(light)))])
    pitch = 4 + width // 9
    for column, row in area(0, 0, width // pitch, height // pitch):
        x = column * pitch + row % 2 * pitch // 2 + 1 + int(noise(column, row, seed) * 3)
        y = row * pitch + 2 + int(noise(row, column, seed) * 3)
        if fruit and all(c.at(*p) != CLEAR for p in area(x - 1, y - 1, 4, 4)):
            c.rect(x, y + 1, 2, 2, ramp[1])
            c.rect(x, y, 2, 2, fruit)
            c.dot(x, y, shift(fruit, 1))
    return c.outlined()


def tree(ramp: Ramp, width: int, seed: int, fruit: Colour | None = None) -> dict[str, Part]:
    """The canopy's shape starts above head height, so people pass under it."""
    clearance, crown = 24, width * 7 // 8
    wood = Canvas(12, clearance + 2)
    for y in range(wood.height):
        flare = sum(y > limit for limit in (20, 23)) + (y < 9)
        for x in range(3 - flare, 9 + flare):
            tone = 3 if x < 5 else 2 if x < 7 else 1
            wood.dot(x, y, WOOD[max(0, tone - (noise(x, y // 3, seed) < 0.25) - (y < 12))])
    trunk = Canvas(28, wood.height + 5)
    trunk.paste(wood.outlined(), 7, 0)
    trunk.shadow(0, trunk.height - 11, 28, 11)
    leaves = foliage(width, crown, ramp, seed, fruit)
    depth = 16
    return {
        "trunk": Part(trunk, (14, clearance + 1), Cylinder((-4, 0, -3), (8, clearance, 6))),
        "canopy": Part(
            leaves,
            (width // 2, crown + clearance - depth // 2 - 2),
            Cylinder((-width // 2, clearance, -depth // 2), (width, crown - depth, depth)),
        ),
    }


def bush(seed: int, blossom: Colour | None = None) -> Part:
    art = Canvas(22, 19)
    art.paste(foliage(22, 17, GREEN, seed, blossom), 0, 0)
    art.shadow(0, 11, 22, 8)
    return Part(art, (11, 13), Cylinder((-9, 0, -4), (18, 9, 8)))
