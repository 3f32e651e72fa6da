"""Writes a prop set and its images, with the keys in the order in which the editor saves them."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from canvas import Canvas
from jsontext import Lines, Record, document, stated
from model import Box, Cylinder, Example, Heightmap, IsometricBox, Part, Prop, Rig, Sheet

_SHEET_COLUMNS = 8
_KINDS = {Box: "box", IsometricBox: "isometricBox", Cylinder: "cylinder"}


def save_heights(shape: Heightmap, path: Path) -> None:
    data = bytes(height for row in shape.rows for height in row)
    Image.frombytes("L", (len(shape.rows[0]), len(shape.rows)), data).save(path, optimize=True)


def _region(cell: Canvas, index: int, columns: int) -> list[int]:
    return [index % columns * cell.width, index // columns * cell.height, cell.width, cell.height]


def _rig(prop: Prop) -> Rig:
    return prop if isinstance(prop, Rig) else Rig(prop)


def _stem(prop: str, part: str) -> str:
    return prop if part == "body" else f"{prop}-{part}"


def _by_frame(cels: dict[str, list[Record]]) -> list[Record]:
    return [{"parts": dict(zip(cels, frame))} for frame in zip(*cels.values())]


def _animation(rig: Rig, frames: list[Record], shape: Record | None = None) -> Record:
    timed = [
        stated(duration=i + 1 == len(frames) and rig.last_duration or rig.duration)
        | frame
        | stated(sockets={name: rig.sockets[name][i] for name in sorted(rig.sockets)})
        for i, frame in enumerate(frames)
    ]
    record = stated(once=rig.once, shape=shape) | {"frames": Lines(timed)}
    return {rig.animation: record} if timed else {}


def _sockets(rig: Rig) -> list[Record]:
    places = {name: places[0] for name, places in rig.sockets.items()} | dict(rig.still_sockets)
    takes = {name: {"socket": socket, "part": part} for name, (socket, part) in rig.takes.items()}
    return [{"name": name, "at": at} | stated(takes=takes.get(name)) for name, at in places.items()]


def _record(rig: Rig, art: Record, frames: list[Record], moves: Sequence[Record] = ()) -> Record:
    animations = _animation(rig, frames)
    for move in moves:
        animations |= move
    return art | stated(
        sockets=_sockets(rig),
        order=rig.order,
        role=rig.role,
        properties=rig.properties,
        animation=rig.animation,
        animations=animations and Lines({name: animations[name] for name in sorted(animations)}),
    )


class _Writer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _image(self, stem: str, art: Canvas) -> str:
        art.save(self._folder / f"art/{stem}.png")
        return f"art/{stem}.png"

    def _shape(self, stem: str, shape: Box | Heightmap) -> Record:
        if isinstance(shape, Box):
            return {"kind": _KINDS[type(shape)], **vars(shape)}
        image = f"art/{stem}.height.png"
        save_heights(shape, self._folder / image)
        return {"kind": "heightmap", "image": image, "origin": shape.origin}

    def _placing(self, stem: str, part: Part) -> Record:
        return stated(origin=part.origin, shape=part.shape and self._shape(stem, part.shape))

    def _part(self, stem: str, part: Part, animation: str) -> tuple[Record, list[Record]]:
        still = stated(image=self._image(stem, part.art)) | self._placing(stem, part)
        return still, self._frames(stem, part, animation)

    def _frames(self, stem: str, part: Part, animation: str) -> list[Record]:
        count = len(part.frames)
        if count == 0:
            return []
        image = self._image(f"{stem}-{animation}", Canvas.sheet(part.frames, count))
        regions = (_region(part.art, i, count) for i in range(count))
        return [{"image": image, "region": region} for region in regions]

    def _move(self, name: str, still: dict[str, Part], move: Rig) -> Record:
        assert not isinstance(move.parts, Part)
        cels = {
            key: [
                cel | stated(origin=part.origin != still[key].origin and part.origin)
                for cel in self._frames(_stem(name, key), part, move.animation)
            ]
            for key, part in move.parts.items()
        }
        shape = self._shape(f"{name}-{move.animation}", move.shape) if move.shape else None
        return _animation(move, _by_frame(cels), shape)

    def prop(self, name: str, rig: Rig) -> Record:
        if isinstance(rig.parts, Part):
            return _record(rig, *self._part(name, rig.parts, rig.animation))
        parts: list[Record] = []
        cels: dict[str, list[Record]] = {}
        for key, part in rig.parts.items():
            still, frames = self._part(_stem(name, key), part, rig.animation)
            parts.append(stated(name=key, follows=part.follows) | still)
            if frames:
                cels[key] = frames
        moves = [self._move(name, rig.parts, move) for move in rig.moves]
        return _record(rig, {"parts": Lines(parts)}, _by_frame(cels), moves)

    def sheet(self, stem: str, sheet: Sheet) -> dict[str, Record]:
        cells: list[Canvas] = []
        records = {}
        for name, prop in sheet.items():
            rig = _rig(prop)
            part = rig.parts
            assert isinstance(part, Part)
            regions = []
            for cell in part.frames or (part.art,):
                regions.append(stated(region=_region(cell, len(cells), _SHEET_COLUMNS)))
                cells.append(cell)
            still = stated(image=f"art/{stem}.png") | regions[0] | self._placing(name, part)
            records[name] = _record(rig, still, regions if part.frames else [])
        self._image(stem, Canvas.sheet(cells, min(len(cells), _SHEET_COLUMNS)))
        return records


def write_props(folder: Path, name: str, example: Example) -> None:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    writer = _Writer(folder)
    records = {key: writer.prop(key, _rig(example.props[key])) for key in sorted(example.props)}
    for stem, sheet in example.sheets.items():
        records |= writer.sheet(stem, sheet)
    text = document("upstage-props", {"props": Lines(records)})
    (folder / f"{name}.props.json").write_bytes(text)
