"""Shows the time and peak memory of exporting and loading content of a studio's size.

    python3 tests/benchmarks/large.py build/release
"""

import ctypes
import json
import random
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from scaling import measure

SIDE = 1_000
TILE = 16
KINDS = 64
FRAME = 512
SHEETS = 100
FRAMES_ACROSS = 4


def write_level(folder: Path, name: str, props: object, layers: object) -> None:
    prop_set = {"format": "upstage-props", "version": 1, "props": props}
    (folder / f"{name}.props.json").write_text(json.dumps(prop_set), "utf-8")
    level = {"format": "upstage-level", "version": 1, "propSets": {"s": f"{name}.props.json"}}
    (folder / f"{name}.level.json").write_text(json.dumps(level | {"layers": layers}), "utf-8")


def write_world(folder: Path) -> None:
    """One layer fills the map, and a second covers 60% of it."""
    rng = random.Random(1)
    pixels = rng.randbytes(3 * KINDS * TILE * TILE)
    Image.frombytes("RGB", (KINDS * TILE, TILE), pixels).save(folder / "tiles.png")
    props = {
        str(kind): {"image": "tiles.png", "region": [kind * TILE, 0, TILE, TILE], "origin": [8, 8]}
        for kind in range(KINDS)
    }
    names = [f"s/{kind}" for kind in props]
    layers = [
        {
            "name": name,
            "sort": "fixed",
            "grid": {"kind": "orthogonal", "size": [TILE, TILE]},
            "tiles": [[0, row, *rng.choices(names, k=width)] for row in range(SIDE)],
        }
        for name, width in (("Ground", SIDE), ("Grass", SIDE * 6 // 10))
    ]
    write_level(folder, "world", props, layers)


def write_character(folder: Path) -> None:
    """Each animation has its own sheet, and no two frames are the same."""
    animations = {}
    for index in range(SHEETS):
        sheet = Image.new("RGBA", (FRAMES_ACROSS * FRAME,) * 2)
        frames = []
        for frame in range(FRAMES_ACROSS**2):
            y, x = (FRAME * place for place in divmod(frame, FRAMES_ACROSS))
            figure = (x + 100 + frame, y + 40, x + 400, y + 500)
            ImageDraw.Draw(sheet).ellipse(figure, fill=(index, frame, 200, 255))
            frames.append({"image": f"{index}.png", "region": [x, y, FRAME, FRAME]})
        sheet.save(folder / f"{index}.png", compress_level=1)
        animations[str(index)] = {"frames": frames}
    art = {"image": "0.png", "region": [0, 0, FRAME, FRAME], "origin": [256, 500]}
    layers = [{"objects": [{"id": "hero", "prop": "s/hero", "at": [0, 0, 0]}]}]
    write_level(folder, "character", {"hero": art | {"animations": animations}}, layers)


def load(build: Path, export: Path) -> int:
    """Loads an export as a game does, and returns the status."""
    library = ctypes.CDLL(str(build / "lib/libsortcore.so"))
    library.sortcore_create.restype = ctypes.c_void_p
    text = export.read_bytes()
    world = ctypes.c_void_p(library.sortcore_create())
    return int(library.sortcore_load(world, text, ctypes.c_size_t(len(text))))


def print_row(name: str, command: list[str], folder: Path) -> None:
    cost = measure(command, folder)
    print(f"| {name} | {cost.seconds:.1f} | {cost.megabytes:.0f} |", flush=True)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    # The script runs itself with an export's path, to measure the loading in its own process.
    if len(sys.argv) == 3:
        sys.exit(2 if load(build, Path(sys.argv[2])) else 0)
    export = [str(build / "bin/upstage-cli"), "export", "-o", "out"]
    game = [sys.executable, str(Path(__file__).resolve()), str(build), "out/world.game.json"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_world(folder)
        write_character(folder)
        print("| Job | CPU seconds | MB |\n| --- | --- | --- |")
        for target in ("game", "compact"):
            world = [*export, "world.level.json", "--target", target]
            print_row(f"Export the world, `{target}`", world, folder)
            size = (folder / game[-1]).stat().st_size / 1e6
            print_row(f"Load its {size:.0f} MB in a game", game, folder)
        print_row("Export the character", [*export, "character.level.json"], folder)


if __name__ == "__main__":
    main()
