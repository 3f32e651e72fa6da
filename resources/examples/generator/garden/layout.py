"""Where everything stands in the garden."""

from canvas import area, noise
from folk import GRIP
from garden.footbridge import DECK_HEIGHT
from garden.terrain import tile_name
from model import Layer, Level, Placed, Vector, read_tiles

_COLUMNS, _ROWS = 25, 17

# One letter to each corner of a cell. Two kinds of ground must not meet in one cell.
_CORNERS = """
    ..................ww......
    ..................ww......
    .................www......
    .................ww.......
    ................www.......
    ................ww........
    ................ww........
    ......p.........ww........
    ......p.........ww........
    ppppppppppppppp.ww.pppp...
    ...........pp...ww...ppppp
    ...........pp...ww........
    ..sssssss..pp..wwwww......
    ..sssssss..pp..wwwwww.....
    ..sssssss..pp..wwwwww.....
    ...........pp...wwww......
    ...........pp....ww.......
    ...........pp....ww.......
"""
_GROUND_KEY = {"p": "path", "s": "soil", "w": "water"}

_BORDERS = """
    .........................
    (======)..(=====)........
    .........................
    ....................r---7
    ....................|...|
    ....................|...|
    ....................|...|
    (=).....(==)........L---J
    .........................
    .........................
    r--->.<--7...............
    |........|...............
    |........|...............
    |........|...............
    |........|...............
    L--------J...............
    .........................
"""
_BORDER_KEY = {
    "(": "hedge-left", "=": "hedge", ")": "hedge-right", "-": "fence-ew", "|": "fence-ns",
    "r": "fence-es", "7": "fence-sw", "L": "fence-ne", "J": "fence-nw", "<": "fence-e",
    ">": "fence-w",
}


def _ground() -> dict[tuple[int, int], str]:
    corners = read_tiles(_CORNERS, _GROUND_KEY)
    meadow = ["grass"] * 9 + ["tufts"] * 4 + ["daisies", "campions"]
    tiles = {}
    for cell in area(0, 0, _COLUMNS, _ROWS):
        kinds = [corners.get(corner, "") for corner in area(*cell, 2, 2)]
        if any(kinds):
            tiles[cell] = tile_name(max(kinds), tuple(map(bool, kinds)))
        else:
            tiles[cell] = meadow[int(noise(*cell, 5) * len(meadow))]
    return tiles


def _at(x: int, y: int, height: int = 0) -> Vector:
    """Over the ground that shows at (x, y) on screen."""
    return x, height, -y


_OBJECTS = [
    Placed("cottage", "cottage", _at(96, 88), properties={"locked": True}),
    Placed("footbridge", "footbridge", _at(264, 148)),
    Placed("oak-1", "oak", _at(20, 76)),
    Placed("oak-2", "oak", _at(372, 262)),
    Placed("apple-tree", "apple-tree", _at(180, 84), properties={"apples": 11}),
    Placed("cherry-tree", "cherry-tree", _at(224, 106)),
    Placed("maple", "maple", _at(352, 46)),
    Placed("rose-bush-1", "rose-bush", _at(66, 114)),
    Placed("rose-bush-2", "rose-bush", _at(218, 250)),
    Placed("bush-1", "bush", _at(304, 104)),
    Placed("bush-2", "bush", _at(388, 188)),
    Placed("bush-3", "bush", _at(226, 44)),
    Placed("rock-1", "rock", _at(226, 196)),
    Placed("rock-2", "rock", _at(326, 250)),
    Placed("chest", "chest", _at(346, 256), properties={"locked": True, "gold": 25}),
    Placed("sign", "sign", _at(328, 176), properties={"text": "To the mill"}),
    *(Placed(f"cabbage-{i + 1}", "cabbage", _at(36 + i * 15, 196)) for i in range(7)),
    *(Placed(f"pumpkin-{i + 1}", "pumpkin", _at(38 + i * 17, 224)) for i in range(6)),
    Placed("sheep-1", "sheep", _at(348, 82)),
    Placed("sheep-2", "sheep", _at(372, 106), flip_x=True),
    Placed("duck-1", "duck", _at(290, 208), flip_x=True),
    Placed("duck-2", "duck", _at(304, 220), flip_x=True),
    Placed("lily-1", "lily", _at(254, 214)),
    Placed("lily-2", "lily", _at(272, 232), flip_x=True),
    Placed("farmer", "farmer", _at(88, 211), properties={"greeting": "Mind the cabbages."}),
    Placed("pitchfork", "pitchfork", _at(88 + GRIP[0], 211, GRIP[1]), held_by=("farmer", "grip")),
    Placed("baker", "baker", _at(112, 144)),
    Placed("child", "child", _at(190, 176), flip_x=True),
    Placed("angler", "angler", _at(246, 155, DECK_HEIGHT)),
    Placed(
        "rod", "rod", _at(246 + GRIP[0], 155, DECK_HEIGHT + GRIP[1]), held_by=("angler", "grip")
    ),
]

LEVEL = Level(
    bounds=(0, 0, _COLUMNS * 16, _ROWS * 16),
    view="topDown",
    layers=[
        Layer("Ground", "fixed", tiles=_ground()),
        Layer("Fences", "graph", tiles=read_tiles(_BORDERS, _BORDER_KEY)),
        Layer("Garden", "graph", _OBJECTS),
    ],
)
