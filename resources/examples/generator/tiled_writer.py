"""Writes a Tiled map whose tiles are cut from pictures, as an artist's sheet would hold them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from canvas import Canvas, area
from palette import CLEAR

CELL = 16
Cell = tuple[int, int]
# The tile in each cell that has one, by its number in the sheet.
Tiles = Mapping[Cell, int]


class Tileset:
    """A sheet that is filled in shelves. The tiles of one picture stay neighbours in it."""

    def __init__(self, columns: int, rows: int) -> None:
        self.image = Canvas(columns * CELL, rows * CELL)
        self.columns = columns
        self.count = columns * rows
        self._column = self._row = self._next_row = 0

    def add(self, picture: Canvas) -> dict[Cell, int]:
        """Puts a picture at the bottom middle of whole cells, and returns those with any of it."""
        columns, rows = -(-picture.width // CELL), -(-picture.height // CELL)
        if self._column + columns > self.columns:
            self._column, self._row = 0, self._next_row
        left, top = self._column, self._row
        self._column += columns
        self._next_row = max(self._next_row, top + rows)
        assert self._next_row * self.columns <= self.count
        x = left * CELL + (columns * CELL - picture.width) // 2
        self.image.paste(picture, x, (top + rows) * CELL - picture.height)
        return {
            (column - left, row - top): row * self.columns + column
            for column, row in area(left, top, columns, rows)
            if any(self.image.at(*p) != CLEAR for p in area(column * CELL, row * CELL, CELL, CELL))
        }


@dataclass(frozen=True)
class Person:
    """A tile object. `foot` is the middle of its bottom edge."""

    name: str
    art: Canvas
    foot: tuple[int, int]


@dataclass(frozen=True)
class MapLayer:
    """It has tiles or people."""

    name: str
    tiles: Tiles = field(default_factory=dict)
    people: Sequence[Person] = ()


def _tile_layer(number: int, layer: MapLayer, size: Cell) -> list[str]:
    rows = (
        ",".join(str(layer.tiles.get((column, row), -1) + 1) for column in range(size[0]))
        for row in range(size[1])
    )
    return [
        f' <layer id="{number}" name="{layer.name}" width="{size[0]}" height="{size[1]}">',
        '  <data encoding="csv">',
        ",\n".join(rows),
        "</data>",
        " </layer>",
    ]


def _object(number: int, tile: int, person: Person) -> str:
    art, (x, y) = person.art, person.foot
    return (
        f'  <object id="{number}" name="{person.name}" gid="{tile}" x="{x - art.width // 2}"'
        f' y="{y}" width="{art.width}" height="{art.height}"/>'
    )


def _image(path: Path, art: Canvas) -> str:
    art.save(path)
    return f'<image source="{path.name}" width="{art.width}" height="{art.height}"/>'


def write_map(path: Path, size: Cell, tileset: Tileset, layers: Sequence[MapLayer]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    people = [person for layer in layers for person in layer.people]
    cell = f'tilewidth="{CELL}" tileheight="{CELL}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{size[0]}"'
        f' height="{size[1]}" {cell} infinite="0" nextlayerid="{len(layers) + 1}"'
        f' nextobjectid="{len(people) + 1}">',
        f' <tileset firstgid="1" name="tiles" {cell} tilecount="{tileset.count}"'
        f' columns="{tileset.columns}">',
        "  " + _image(path.with_name("tiles.png"), tileset.image),
        " </tileset>",
        f' <tileset firstgid="{tileset.count + 1}" name="people" {cell}'
        f' tilecount="{len(people)}" columns="0">',
    ]
    for i, person in enumerate(people):
        image = _image(path.with_name(f"{person.name}.png"), person.art)
        lines.append(f'  <tile id="{i}">{image}</tile>')
    lines.append(" </tileset>")
    for number, layer in enumerate(layers, 1):
        if layer.tiles:
            lines += _tile_layer(number, layer, size)
            continue
        lines.append(f' <objectgroup id="{number}" name="{layer.name}">')
        for person in layer.people:
            index = people.index(person)
            lines.append(_object(index + 1, tileset.count + 1 + index, person))
        lines.append(" </objectgroup>")
    path.write_text("\n".join([*lines, "</map>", ""]), encoding="utf-8", newline="\n")
