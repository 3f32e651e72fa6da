"""A Tiled map, painted flat as people paint them, which the tutorial gives depth."""

from collections.abc import Sequence
from pathlib import Path

import folk
import plants
from canvas import Canvas, area, noise
from garden import borders, terrain, things
from model import Part, Prop, Rig, read_tiles
from palette import GREEN, ORANGE, PINK, RED, WHITE
from tiled_writer import CELL, Cell, MapLayer, Person, Tiles, Tileset, write_map
from village.house import house, signboard

_SIZE = 28, 18

# One letter to each corner of a cell. Two kinds of ground must not meet in one cell.
_CORNERS = """
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    ......pp..........pp.........
    ......pp..........pp.........
    ppppppppppppppppppppppp......
    pppppppppppppppppppppppppppp.
    .............pp......pppppppp
    .............pp.............p
    .............pp..............
    ....sssss....pp.......www....
    ....sssss....pp......wwwww...
    ....sssss....pp.......wwww...
    .............pp..............
    .............pp..............
    .............pp..............
"""
_GROUND_KEY = {"p": "path", "s": "soil", "w": "water"}

_FENCE = """
    r-------7
    |.......|
    |.......|
    |.......|
    |.......|
    L-------J
"""
_FENCE_KEY = {"-": "ew", "|": "ns", "r": "es", "7": "sw", "L": "ne", "J": "nw"}


def _art(prop: Prop) -> Canvas:
    part = prop.parts if isinstance(prop, Rig) else prop
    assert isinstance(part, Part)
    return part.art


def _moved(tiles: Tiles, left: int, top: int) -> dict[Cell, int]:
    return {(left + column, top + row): tile for (column, row), tile in tiles.items()}


def _ground(tileset: Tileset) -> dict[Cell, int]:
    numbers = {name: tileset.add(_art(tile))[0, 0] for name, tile in terrain.sheet().items()}
    corners = read_tiles(_CORNERS, _GROUND_KEY)
    meadow = ["grass"] * 9 + ["tufts"] * 4 + ["daisies", "campions"]
    tiles = {}
    for cell in area(0, 0, *_SIZE):
        kinds = [corners.get(corner, "") for corner in area(*cell, 2, 2)]
        if any(kinds):
            tiles[cell] = numbers[terrain.tile_name(max(kinds), tuple(map(bool, kinds)))]
        else:
            tiles[cell] = numbers[meadow[int(noise(*cell, 7) * len(meadow))]]
    return tiles


def _tree(parts: dict[str, Part]) -> Canvas:
    c = Canvas(3 * CELL, 4 * CELL)
    for part in parts.values():
        c.paste(part.art, c.width // 2 - part.origin[0], c.height - 6 - part.origin[1])
    return c


def _fence_tile(sides: str) -> Canvas:
    """The garden's fence is taller than a cell. This is as much of it as one cell holds."""
    c = Canvas(CELL, CELL)
    c.paste(_art(borders.fences()[f"fence-{sides}"]), 0, -6)
    return c


def _house(tiles: Tiles, columns: Sequence[int]) -> dict[Cell, int]:
    return {
        (column, row): tile
        for column, source in enumerate(columns)
        for (own, row), tile in tiles.items()
        if own == source
    }


def write(folder: Path) -> None:
    tileset = Tileset(16, 14)
    ground = _ground(tileset)
    fences = {sides: tileset.add(_fence_tile(sides))[0, 0] for sides in _FENCE_KEY.values()}
    ring = {cell: fences[sides] for cell, sides in read_tiles(_FENCE, _FENCE_KEY).items()}
    middle = _moved(ring, 2, 11)

    small = things.props()
    for art, cells in (
        (_art(small["sign"]), [(15, 10)]),
        (_art(small["rock"]), [(20, 16), (26, 13), (1, 6)]),
        (_art(small["cabbage"]), [(column, 13) for column in range(4, 8)]),
        (_art(small["pumpkin"]), [(column, 14) for column in range(4, 8)]),
        (plants.bush(1, WHITE).art, [(10, 5), (25, 5)]),
        (plants.bush(2, PINK[2]).art, [(21, 4)]),
    ):
        tiles = tileset.add(art)
        for cell in cells:
            middle |= _moved(tiles, *cell)
    signs = _moved(tileset.add(signboard()), 2, 4)

    walls = tileset.add(house())
    middle |= _moved(_house(walls, (0, 1, 1, 1, 2, 3, 3, 4)), 2, 1)
    middle |= _moved(_house(walls, range(5)), 16, 1)

    above: dict[Cell, int] = {}
    for parts, cells in (
        (plants.tree(GREEN, 44, 1, RED[2]), [(12, 1), (16, 11)]),
        (plants.tree(PINK, 44, 4), [(23, 0)]),
        (plants.tree(ORANGE, 44, 6), [(25, 14)]),
    ):
        tiles = tileset.add(_tree(parts))
        for cell in cells:
            above |= _moved({at: tile for at, tile in tiles.items() if at[1] < 3}, *cell)
            middle |= _moved({at: tile for at, tile in tiles.items() if at[1] == 3}, *cell)

    people = [
        Person("farmer", folk.person("farmer").art, (224, 150)),
        Person("baker", folk.person("baker").art, (128, 120)),
    ]
    layers = [
        MapLayer("Ground", ground),
        MapLayer("Village", middle),
        MapLayer("Details", signs),
        MapLayer("People", people=people),
        MapLayer("Above", above),
    ]
    write_map(folder / "village.tmx", _SIZE, tileset, layers)
