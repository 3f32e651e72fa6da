"""One screen of the street, with what a sort by one point gets wrong. Its level cuts sprites."""

import market
import street
from model import Example, Layer, Level, Placed
from street import layout

_KEPT = (
    "rug-shop arch gate arcade depot dock stairs lookout dock-drum crate-1 crate-2 crate-3 crate-4 "
    "rug merchant coupe roof-fighter wall behind-wall pipe before-wall"
).split()

_THINGS = [
    *(placed for placed in layout.STREET if placed.id in _KEPT),
    # The pen hides the hero's feet, and his head hides the pen. No order of the two is right.
    Placed("pen", "pen", (250, 0, 44)),
    Placed("hero", "hero", (226, 0, 31)),
    Placed("hero-shadow", "shadow", (226, 0, 31), held_by=("hero", "feet")),
]

_LEVEL = Level(
    bounds=(layout.WIDTH - 400, -240, 400, 240),
    layers=[Layer("Ground", "fixed", layout.GROUND, locked=True), Layer("Alley", "graph", _THINGS)],
    cutting=True,
)


def example() -> Example:
    used = {placed.prop for layer in _LEVEL.layers for placed in layer.objects}
    props = {name: prop for name, prop in street.example().props.items() if name in used}
    props["pen"] = market.pen()
    return Example(_LEVEL, props)
