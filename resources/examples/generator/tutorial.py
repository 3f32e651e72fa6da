"""Bare images, with no prop set or level, from which the tutorial builds two small levels."""

from pathlib import Path

import folk
from canvas import Canvas
from courtyard import floors
from isometric import Material, Solid, masonry
from model import Heightmap, Part, Prop, Rig
from palette import BRICK, STONE
from props_writer import save_heights
from street import backdrop, cars, clutter, fighters


def _part(prop: Prop) -> Part:
    parts = prop.parts if isinstance(prop, Rig) else prop
    return parts if isinstance(parts, Part) else parts["body"]


def _block(cells: int, height: int, material: Material) -> Canvas:
    # The margin takes in the pixels at the corners, which a floor tile leaves to its neighbours.
    solid, margin = Solid(), 0.3
    solid.block((-margin, -margin, cells * 16 + margin, 16 + margin), 0, height, material)
    return solid.part(None).art


def _pillar() -> Canvas:
    solid = Solid()
    solid.drum(10, 0, 40, masonry(STONE, course=8))
    return solid.part(None).art


def write(folder: Path) -> None:
    taxi, things = _part(cars.props()["taxi"]), clutter.props()
    patterns = (floors.flagstone, floors.terracotta, floors.mosaic, floors.grass)
    images = {
        "street/road": backdrop.bare_road(320, 180),
        "street/taxi": taxi.art,
        "street/crate": _part(things["crate"]).art,
        "street/barrel": _part(things["drum"]).art,
        "street/fighter": fighters.hero_with_painted_shadow().art,
        "isometric/floor": Canvas.sheet([floors.tile(pattern) for pattern in patterns], 4),
        "isometric/block": _block(1, 18, masonry(STONE)),
        "isometric/long-wall": _block(5, 24, masonry(BRICK, 3, 4)),
        "isometric/pillar": _pillar(),
        "isometric/knight": folk.person("knight").art,
    }
    for name, image in images.items():
        path = folder / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path)
    assert isinstance(taxi.shape, Heightmap)
    save_heights(taxi.shape, folder / "street/taxi.height.png")
