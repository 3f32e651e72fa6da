"""A cottage garden in top-down, three-quarter view."""

import folk
import plants
from garden import borders, cottage, footbridge, layout, terrain, things
from model import Example, Prop, Rig
from palette import GREEN, ORANGE, PINK, RED, WHITE


def example() -> Example:
    props: dict[str, Prop] = {
        "oak": plants.tree(GREEN, 54, 3),
        "apple-tree": Rig(plants.tree(GREEN, 44, 1, RED[2]), properties={"apples": 6}),
        "cherry-tree": plants.tree(PINK, 46, 4),
        "maple": plants.tree(ORANGE, 46, 6),
        "bush": plants.bush(1, WHITE),
        "rose-bush": plants.bush(2, PINK[2]),
        "cottage": Rig(cottage.cottage(), properties={"locked": False}),
        "footbridge": footbridge.footbridge(),
        **things.props(),
    }
    for name in ("farmer", "baker", "angler", "child"):
        props[name] = Rig(
            folk.person(name),
            sockets={"grip": [folk.GRIP]},
            order=("grip", "body"),
            properties={"greeting": "Good day!"},
        )
    sheets = {"ground": terrain.sheet(), "fences": borders.fences(), "hedges": borders.hedges()}
    return Example(layout.LEVEL, props, sheets)
