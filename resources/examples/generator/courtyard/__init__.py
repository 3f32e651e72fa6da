"""A castle courtyard in 2:1 isometric view."""

import folk
import plants
from courtyard import backdrop, floors, furniture, layout, stonework, walls
from model import Example, Prop
from palette import GREEN, ORANGE, PINK, YELLOW


def example() -> Example:
    props: dict[str, Prop] = {
        **{name: folk.person(name) for name in ("knight", "guard", "lady", "cook", "page")},
        "orange-tree": plants.tree(GREEN, 46, 1, ORANGE[3]),
        "cherry-tree": plants.tree(PINK, 44, 4),
        "bush": plants.bush(2, YELLOW[3]),
        **backdrop.props(),
        **furniture.props(),
        **stonework.props(),
        **walls.props(),
    }
    return Example(layout.LEVEL, props, {"floor": floors.sheet()})
