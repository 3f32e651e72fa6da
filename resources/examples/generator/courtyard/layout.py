"""Where everything stands in the courtyard. A line of a map is a row of cells."""

from courtyard.stonework import TERRACE_HEIGHT
from isometric import place
from model import Grid, Layer, Level, Placed, read_tiles

CELLS = 14
BOUNDS = (-240, -62, 480, 300)

_FLOOR = """
    ffffffffffffff
    fffffrrrrrrggg
    fffffffcfffgwg
    ffffffsffffwgg
    fffffsfffcfggw
    flffffffsffgwg
    flfffcmmmmmfff
    flffffmtttmsff
    flffsfmtttmffc
    flffffmtttmfff
    flfsffmmmmmffs
    fggfffsfcffggg
    fgwffffffsfgwg
    fwggfcffffgwgg
"""
_FLOOR_KEY = {
    "f": "flagstone", "c": "cracked", "s": "setts", "t": "terracotta", "m": "mosaic",
    "g": "grass", "w": "flowers", "l": "shade-left", "r": "shade-right",
}

_WALLS = """
    ######BOBOIBOI
    #............r
    #............r
    #............r
    #............r
    I............r
    O............r
    B............r
    D............r
    B............r
    O............r
    I............r
    O............r
    #llllllllllllc
"""
_WALL_KEY = {
    "#": "wall", "O": "wall-window", "B": "wall-banner", "D": "wall-door", "I": "wall-ivy",
    "l": "parapet-left", "r": "parapet-right", "c": "parapet-corner",
}

_OBJECTS = [
    Placed("terrace", "terrace", place(48, 48)),
    Placed("stairs", "stairs", place(64, 104)),
    Placed("bridge", "bridge", place(112, 56)),
    Placed("turret", "turret", place(158, 56)),
    Placed("lady", "lady", place(46, 52, TERRACE_HEIGHT)),
    Placed("terrace-bush-1", "bush", place(28, 68, TERRACE_HEIGHT)),
    Placed("terrace-bush-2", "bush", place(68, 28, TERRACE_HEIGHT)),
    Placed("terrace-brazier", "brazier", place(26, 26, TERRACE_HEIGHT)),
    Placed("turret-brazier", "brazier", place(158, 56, TERRACE_HEIGHT)),
    Placed("on-stairs", "knight", place(64, 108, 16)),
    Placed("on-bridge", "guard", place(124, 56, TERRACE_HEIGHT), flip_x=True),
    Placed("under-bridge", "page", place(107, 57), flip_x=True),
    Placed("fountain", "fountain", place(136, 136)),
    # A sort by z alone gets both of these wrong: the one behind the table is nearer than its
    # middle, and the one in front of it is farther.
    Placed("table", "table", place(100, 188)),
    Placed("behind-table", "cook", place(122, 173), flip_x=True),
    Placed("before-table", "page", place(78, 203)),
    Placed("cherry-tree", "cherry-tree", place(34, 200)),
    Placed("orange-tree", "orange-tree", place(200, 36)),
    Placed("bush-1", "bush", place(202, 80)),
    Placed("bush-2", "bush", place(202, 202)),
    Placed("barrel-1", "barrel", place(26, 92)),
    Placed("barrel-2", "barrel", place(26, 120)),
    Placed("barrel-3", "barrel", place(26, 106)),
    Placed("crate-1", "crate", place(204, 128)),
    Placed("crate-2", "crate", place(204, 114)),
    Placed("crate-3", "crate", place(204, 120, 12)),
    Placed("barrel-4", "barrel", place(204, 146)),
    Placed("barrel-5", "barrel", place(160, 204)),
    Placed("door-guard", "guard", place(30, 158)),
    Placed("visitor", "knight", place(182, 160), flip_x=True),
]

LEVEL = Level(
    bounds=BOUNDS,
    view="isometric",
    grid=Grid("isometric", (32, 16)),
    layers=[
        Layer("Sky", "fixed", [Placed("backdrop", "backdrop", (0, 0, 0))], locked=True),
        Layer("Floor", "fixed", tiles=read_tiles(_FLOOR, _FLOOR_KEY)),
        Layer("Walls", "graph", tiles=read_tiles(_WALLS, _WALL_KEY)),
        Layer("Courtyard", "graph", _OBJECTS),
    ],
)
