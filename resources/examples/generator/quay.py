"""A stage that scrolls: three layers with parallax, and markers for its fights."""

import street
from model import Example, Layer, Level, Marker, Placed
from street.backdrop import strips
from street.layout import HEIGHT, SHOP_Z, WIDTH

_LENGTH = 2 * WIDTH
_VIEW = (400, 240)

_OBJECTS = [
    Placed("noodle-bar", "noodle-bar", (62, 0, SHOP_Z + 2)),
    Placed("arcade", "arcade", (520, 0, SHOP_Z + 2)),
    Placed("depot", "depot", (1040, 0, SHOP_Z + 2)),
    Placed("lamp-1", "lamp", (200, 0, 128)),
    Placed("lamp-2", "lamp", (640, 0, 128)),
    Placed("lamp-3", "lamp", (920, 0, 128)),
    Placed("taxi", "taxi", (330, 0, 46)),
    Placed("crate-1", "crate", (720, 0, 150)),
    Placed("crate-2", "crate", (722, 16, 151)),
    Placed("drum", "drum", (760, 0, 156)),
    Placed("hero", "hero", (150, 0, 104)),
    Placed("enemy-1", "enemy", (470, 0, 110), flip_x=True),
    Placed("enemy-2", "enemy", (850, 0, 96), flip_x=True),
]
_OBJECTS += [
    Placed(f"{owner.id}-shadow", "shadow", owner.at, held_by=(owner.id, "feet"))
    for owner in _OBJECTS
    if owner.prop in ("hero", "enemy")
]


def _target(name: str) -> dict[str, str]:
    return {"type": "object", "value": name}


_MARKERS = [
    Marker("start", "spawn", (90, -84), {"who": "hero"}),
    Marker("ambush", "trigger", (400, -168, 24, 140), {"target": _target("gang")}),
    Marker("gang", "spawn", (600, -70), {"who": "enemy", "facing": "left", "count": 3}),
    Marker("fight", "camera stop", (380, -264, *_VIEW), {"until": _target("gang")}),
    Marker("way-out", "exit", (_LENGTH - 28, -168, 24, 140), {"level": "street"}),
]


def _backdrop(name: str, depth: int, speed: float, width: int) -> Layer:
    placed = [Placed(name, name, (width // 2, 0, depth))]
    return Layer(name.title(), "fixed", placed, locked=True, parallax=(speed, 1), repeat=(width, 0))


def example() -> Example:
    road = [Placed(f"road-{i}", "road", (WIDTH // 2 + i * WIDTH, 0, 92)) for i in range(2)]
    layers = [
        _backdrop("sky", HEIGHT - 51, 0.1, WIDTH),
        _backdrop("towers", HEIGHT - 60, 0.4, WIDTH),
        Layer("Road", "fixed", road, locked=True),
        Layer("Street", "graph", _OBJECTS, markers=_MARKERS),
        _backdrop("railing", 35, 1.4, 96),
    ]
    level = Level(
        bounds=(0, -HEIGHT, _LENGTH, HEIGHT - 24),
        layers=layers,
        resolution=_VIEW,
        parallax_origin=(_VIEW[0] // 2, -_VIEW[1] // 2),
    )
    used = {placed.prop for placed in _OBJECTS} | {"spark"}
    props = {name: prop for name, prop in street.example().props.items() if name in used}
    return Example(level, strips() | props)
