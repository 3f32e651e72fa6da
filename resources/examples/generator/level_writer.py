"""Writes a level, with the keys in the order in which the editor saves them."""

from pathlib import Path

from jsontext import Lines, Record, document, stated
from model import Grid, Layer, Level, Placed

# The editor starts a new run of tiles at every multiple of this column.
_RUN_LENGTH = 16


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
    if layer.tiles:
        record |= {"grid": vars(grid), "tiles": _runs(layer, prop_set)}
    if layer.objects or not layer.tiles:
        record["objects"] = Lines([_object(placed, prop_set) for placed in layer.objects])
    return record


def write_level(folder: Path, name: str, level: Level) -> None:
    members = stated(
        bounds=level.bounds,
        view=level.view,
        grid=level.grid != Grid() and vars(level.grid),
        propSets=Lines({name: f"{name}.props.json"}),
        layers=Lines([_layer(layer, level.grid, name) for layer in level.layers]),
        pins=Lines([{"behind": behind, "front": front} for behind, front in level.pins]),
    )
    (folder / f"{name}.level.json").write_bytes(document("upstage-level", members))
