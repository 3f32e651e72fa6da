"""Writes a level, with the keys in the order in which the editor saves them."""

from pathlib import Path

from jsontext import Lines, Record, document, stated
from model import Grid, Layer, Level, Marker, Placed

# The editor starts a new run of tiles at every multiple of this column.
_RUN_LENGTH = 16

_NO_TARGET = {"type": "object", "value": ""}
# These are the kinds that the editor offers in a new level.
_KINDS: list[tuple[str, str, str, str, list[Record]]] = [
    (
        "spawn",
        "point",
        "#7ce38b",
        "flag",
        [
            {"name": "who", "default": ""},
            {"name": "facing", "default": "right", "choices": ["left", "right"]},
            {"name": "count", "default": 1},
        ],
    ),
    (
        "trigger",
        "rectangle",
        "#ffd54f",
        "bolt",
        [{"name": "target", "default": _NO_TARGET}, {"name": "once", "default": True}],
    ),
    ("camera stop", "rectangle", "#6fc3ff", "camera", [{"name": "until", "default": _NO_TARGET}]),
    (
        "exit",
        "rectangle",
        "#ff8a80",
        "door",
        [{"name": "level", "default": ""}, {"name": "entrance", "default": ""}],
    ),
]


def _kinds() -> Lines:
    return Lines(
        [
            {"name": name, "for": shape, "color": colour, "icon": icon, "fields": Lines(fields)}
            for name, shape, colour, icon, fields in _KINDS
        ]
    )


def _marker(marker: Marker) -> Record:
    x, y, *size = marker.area
    points = [(x, y)]
    if size:
        points += [(x + size[0], y), (x + size[0], y + size[1]), (x, y + size[1])]
    properties: dict[str, object] = {"class": marker.kind, **marker.properties}
    return stated(
        id=marker.id,
        shape="rectangle" if size else "point",
        points=points,
        properties=properties,
    )


def _object(placed: Placed, prop_set: str) -> Record:
    return stated(
        id=placed.id,
        prop=f"{prop_set}/{placed.prop}",
        at=placed.at,
        flipX=placed.flip_x,
        heldBy=dict(zip(("object", "socket"), placed.held_by or ())),
        properties=placed.properties,
    )


def _runs(layer: Layer, prop_set: str) -> Lines:
    runs: list[list[object]] = []
    for column, row in sorted(layer.tiles, key=lambda cell: cell[::-1]):
        if column % _RUN_LENGTH == 0 or (column - 1, row) not in layer.tiles:
            runs.append([column, row])
        runs[-1].append(f"{prop_set}/{layer.tiles[column, row]}")
    return Lines(runs)


def _layer(layer: Layer, grid: Grid, prop_set: str) -> Record:
    record = stated(name=layer.name, sort=layer.sort, locked=layer.locked)
    record |= stated(parallax=layer.parallax, repeat=layer.repeat)
    if layer.tiles:
        record |= {"grid": vars(grid), "tiles": _runs(layer, prop_set)}
    if layer.objects or not layer.tiles:
        record["objects"] = Lines([_object(placed, prop_set) for placed in layer.objects])
    if layer.markers:
        record["markers"] = Lines([_marker(marker) for marker in layer.markers])
    return record


def write_level(folder: Path, name: str, level: Level) -> None:
    members = stated(
        bounds=level.bounds,
        view=level.view,
        grid=level.grid != Grid() and vars(level.grid),
        cutting=level.cutting,
        parallaxOrigin=level.parallax_origin,
        resolution=level.resolution,
        kinds=any(layer.markers for layer in level.layers) and _kinds(),
        propSets=Lines({name: f"{name}.props.json"}),
        layers=Lines([_layer(layer, level.grid, name) for layer in level.layers]),
        pins=Lines([{"behind": behind, "front": front} for behind, front in level.pins]),
    )
    (folder / f"{name}.level.json").write_bytes(document("upstage-level", members))
