"""A street at dusk, seen head-on as in a brawler."""

from model import Example
from street import backdrop, brawl, buildings, cars, clutter, fighters, layout, structures


def example() -> Example:
    props = backdrop.props() | buildings.props() | cars.props() | clutter.props()
    return Example(layout.LEVEL, props | fighters.props() | structures.props() | brawl.props())
