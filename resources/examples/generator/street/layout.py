"""Where everything stands. The editor's tests rely on the ids and on the room around the taxi."""

from model import Layer, Level, Placed

WIDTH = 560
HEIGHT = 304

# The depths at which the road and the pavement end.
KERB_Z = 116
SHOP_Z = 172
GATE_X = 272

GROUND = [Placed("backdrop", "backdrop", (WIDTH // 2, 0, HEIGHT // 2))]

STREET = [
    Placed("noodle-bar", "noodle-bar", (62, 0, SHOP_Z + 2)),
    Placed("rug-shop", "rug-shop", (176, 0, SHOP_Z + 2)),
    Placed("arcade", "arcade", (374, 0, SHOP_Z + 2)),
    Placed("depot", "depot", (496, 0, SHOP_Z + 2)),
    Placed("arch", "arch", (GATE_X, 0, 164)),
    Placed("dock", "dock", (513, 0, 160)),
    Placed("stairs", "stairs", (528, 0, 138)),
    Placed("lookout", "thug", (534, 10, 135), flip_x=True),
    Placed("dock-drum", "drum", (478, 20, 160)),
    Placed("crate-1", "crate", (450, 0, 140)),
    Placed("crate-2", "crate", (441, 16, 141)),
    Placed("crate-3", "crate", (444, 32, 142)),
    Placed("crate-4", "crate", (428, 0, 141)),
    Placed("rug", "rug", (170, 0, 148)),
    Placed("merchant", "merchant", (178, 0, 148)),
    Placed("plant", "plant", (218, 0, 160)),
    Placed("menu-board", "menu-board", (70, 0, 152)),
    Placed("bin", "bin", (14, 0, 158)),
    Placed("bin-bag", "bin-bag", (31, 0, 153)),
    Placed("lamp", "lamp", (122, 0, 128)),
    Placed("hydrant", "hydrant", (226, 0, 127)),
    Placed("taxi", "taxi", (80, 0, 58)),
    Placed("hero", "hero", (160, 0, 56)),
    Placed("carrier", "carrier", (226, 0, 50), flip_x=True),
    Placed("barrel", "barrel", (226, 48, 50), flip_x=True),
    Placed("hand", "hand", (238, 42, 50), flip_x=True),
    Placed("coupe", "coupe", (358, 0, 96), flip_x=True),
    Placed("roof-fighter", "kicker", (364, 29, 94), flip_x=True),
    # A sort by z alone gets both of these fighters wrong: the one behind the wall is nearer than
    # its middle, and the one in front of it is farther.
    Placed("wall", "wall", (464, 0, 44)),
    Placed("behind-wall", "punk", (426, 0, 39)),
    Placed("pipe", "pipe", (439, 30, 39), held_by=("behind-wall", "grip")),
    Placed("before-wall", "boxer", (502, 0, 49), flip_x=True),
    Placed("cone-1", "cone", (390, 0, 14)),
    Placed("cone-2", "cone", (364, 0, 26)),
    Placed("cone-3", "cone", (540, 0, 78)),
    Placed("tyres", "tyres", (536, 0, 16)),
    Placed("road-drum", "drum", (322, 0, 20)),
    Placed("gate", "gate", (GATE_X, 0, 164)),
    Placed("enemy-1", "enemy", (268, 0, 104), flip_x=True),
    Placed("enemy-2", "enemy", (292, 0, 118), flip_x=True),
    Placed("enemy-3", "enemy", (330, 0, 126), flip_x=True),
]

STREET += [
    Placed(f"{owner.id}-shadow", "shadow", owner.at, held_by=(owner.id, "feet"))
    for owner in STREET
    if owner.prop in ("hero", "enemy")
]

LEVEL = Level(
    bounds=(0, -HEIGHT, WIDTH, HEIGHT),
    layers=[Layer("Ground", "fixed", GROUND, locked=True), Layer("Street", "graph", STREET)],
    pins=[("carrier", "barrel"), ("barrel", "hand")],
)
