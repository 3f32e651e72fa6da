"""Writes the images, the prop set and the level, laid out as the editor saves them."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

import layout
from jsontext import Lines, document, stated
from model import Box, Part, Placed, Prop

PROP_SET = "street"


def _write_part(folder: Path, stem: str, part: Part) -> dict[str, object]:
    image = f"art/{stem}.png"
    part.art.save(folder / image)
    shape: dict[str, object]
    if isinstance(part.shape, Box):
        shape = {"kind": "box", "min": part.shape.min, "size": part.shape.size}
    else:
        rows = part.shape.rows
        heights = f"art/{stem}.height.png"
        data = bytes(height for row in rows for height in row)
        Image.frombytes("L", (len(rows[0]), len(rows)), data).save(folder / heights, optimize=True)
        shape = {"kind": "heightmap", "image": heights, "origin": part.shape.origin}
    return {"image": image, "origin": part.origin, "shape": shape}


def _write_prop(folder: Path, name: str, prop: Prop) -> dict[str, object]:
    if isinstance(prop, Part):
        return _write_part(folder, name, prop)
    parts: list[dict[str, object]] = [
        {"name": key, **_write_part(folder, f"{name}-{key}", part)} for key, part in prop.items()
    ]
    return {"parts": Lines(parts)}


def _objects(objects: list[Placed]) -> Lines:
    return Lines(
        [stated(id=o.id, prop=f"{PROP_SET}/{o.prop}", at=o.at, flipX=o.flip_x) for o in objects]
    )


def write_props(folder: Path, props: Mapping[str, Prop]) -> None:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    records = Lines({name: _write_prop(folder, name, props[name]) for name in sorted(props)})
    (folder / f"{PROP_SET}.props.json").write_bytes(document("upstage-props", {"props": records}))


def write_level(folder: Path) -> None:
    layers = [
        stated(name="Ground", sort="fixed", locked=True, objects=_objects(layout.GROUND)),
        stated(name="Street", sort="graph", objects=_objects(layout.STREET)),
    ]
    members = stated(
        bounds=[0, -layout.HEIGHT, layout.WIDTH, layout.HEIGHT],
        propSets=Lines({PROP_SET: f"{PROP_SET}.props.json"}),
        layers=Lines(layers),
        pins=Lines([{"behind": behind, "front": front} for behind, front in layout.PINS]),
    )
    (folder / "street.level.json").write_bytes(document("upstage-level", members))
