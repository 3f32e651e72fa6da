"""Writes the images, the prop set and the level, laid out as the editor saves them."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image

import layout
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
    return {"parts": parts}


def _block(opening: str, items: Iterable[str], closing: str) -> str:
    body = ",\n".join(items).replace("\n", "\n  ")
    return f"{opening}\n  {body}\n{closing}"


def _object(placed: Placed) -> str:
    fields = {"id": placed.id, "prop": f"{PROP_SET}/{placed.prop}", "at": placed.at}
    return json.dumps({**fields, "flipX": True} if placed.flip_x else fields)


def _layer(fields: Mapping[str, object], objects: Iterable[Placed]) -> str:
    return _block(json.dumps(fields)[:-1] + ', "objects": [', map(_object, objects), "]}")


def _write_document(path: Path, kind: str, members: list[str]) -> None:
    text = _block("{", [f'"format": "{kind}"', '"version": 1', *members], "}\n")
    path.write_bytes(text.encode())


def write_props(folder: Path, props: Mapping[str, Prop]) -> None:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    lines = [f'"{n}": {json.dumps(_write_prop(folder, n, props[n]))}' for n in sorted(props)]
    members = [_block('"props": {', lines, "}")]
    _write_document(folder / f"{PROP_SET}.props.json", "upstage-props", members)


def write_level(folder: Path) -> None:
    layers = [
        _layer({"name": "Ground", "sort": "fixed", "locked": True}, layout.GROUND),
        _layer({"name": "Street", "sort": "graph"}, layout.STREET),
    ]
    pins = [json.dumps({"behind": behind, "front": front}) for behind, front in layout.PINS]
    members = [
        f'"bounds": {json.dumps([0, -layout.HEIGHT, layout.WIDTH, layout.HEIGHT])}',
        f'"propSets": {json.dumps({PROP_SET: f"{PROP_SET}.props.json"})}',
        _block('"layers": [', layers, "]"),
        _block('"pins": [', pins, "]"),
    ]
    _write_document(folder / "street.level.json", "upstage-level", members)
