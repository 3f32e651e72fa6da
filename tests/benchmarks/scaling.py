"""Shows how the time and memory of upstage-cli grow with a level's size and spread.

    python3 tests/benchmarks/scaling.py build/release/bin/upstage-cli [OBJECTS]

Each job runs on a level of the usual size, on one of ten times that, and on one of the usual size
whose objects are spread to the limits of the coordinates. Times are CPU time, the least of 3 runs.
"""

import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MARKET = Path(__file__).resolve().parents[2] / "resources/examples/market"
PROPS = ["merchant", "plant", "cooler", "lamp", "barrier"]
SPACING = 48
LEVEL_REACH = 99_990_000
MAP_REACH = 9_990_000
RUNS = 3

JOBS = {
    "open": "check town.level.json",
    "save": "format copy.level.json",
    "import": "import town.tmx -o out/town.level.json --graph Things",
    "export game": "export town.level.json -o out",
    "export tiled": "export town.level.json -o out --target tiled",
}
# It tries every pixel of ground, and is meant for a part of a level.
AUDIT = {"audit": "audit town.level.json --actor hero --threads 1"}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def places(count: int, reach: int | None) -> Iterator[tuple[int, int]]:
    """On a shaken grid, or anywhere within `reach`. The first two are then in opposite corners."""
    rng = random.Random(1)
    side = math.isqrt(count)
    for i in range(count):
        if reach is None:
            row, column = divmod(i, side)
            yield column * SPACING + rng.randrange(16), row * SPACING + rng.randrange(16)
        elif i < 2:
            yield (reach, reach) if i == 0 else (-reach, -reach)
        else:
            yield rng.randint(-reach, reach), rng.randint(-reach, reach)


def write_level(path: Path, count: int, far: bool) -> None:
    # Line by line, because a child's peak memory starts at that of this process.
    with path.open("w") as out:
        out.write('{"format": "upstage-level", "version": 1,\n')
        out.write('"propSets": {"market": "market.props.json"}, "layers": [{"objects": [\n')
        for i, (x, z) in enumerate(places(count, LEVEL_REACH if far else None)):
            thing = {"id": f"o{i}", "prop": f"market/{PROPS[i % len(PROPS)]}", "at": [x, 0, z]}
            out.write(json.dumps(thing) + ",\n")
        out.write('{"id": "hero", "prop": "market/hero", "at": [-40, 0, -40]}]}]}\n')


def write_map(path: Path, count: int, far: bool) -> None:
    """An infinite map with as many tiles as objects, in chunks of 4 x 4."""
    with path.open("w") as out:
        out.write('<map orientation="orthogonal" infinite="1" width="0" height="0"')
        out.write(' tilewidth="16" tileheight="16">\n<tileset firstgid="1" name="art"')
        out.write(' tilewidth="16" tileheight="16">\n')
        for i, name in enumerate(PROPS):
            out.write(f'<tile id="{i}"><image source="art/{name}.png"/></tile>\n')
        out.write('</tileset>\n<layer id="1" name="Ground"><data encoding="csv">\n')
        side = math.isqrt(count // 16)
        step = 19_980 // side if far else 4
        for i in range(side * side):
            x, y = i % side * step - 9_990, i // side * step - 9_990
            out.write(f'<chunk x="{x}" y="{y}" width="4" height="4">{"2," * 15}2</chunk>\n')
        out.write('</data></layer>\n<objectgroup id="2" name="Things">\n')
        for i, (x, y) in enumerate(places(count, MAP_REACH if far else None)):
            out.write(f'<object id="{i + 1}" gid="{i % len(PROPS) + 1}" x="{x}" y="{y}"/>\n')
        out.write("</objectgroup></map>\n")


def measure(command: list[str], folder: Path) -> Cost:
    with (folder / "log").open("w") as log:
        child = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    # 1 only says that check or audit found something.
    if child.returncode not in (0, 1):
        sys.exit(f"{command} ended with {child.returncode}: {(folder / 'log').read_text()[-500:]}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def run_job(program: Path, job: str, folder: Path) -> Cost:
    shutil.rmtree(folder / "out", ignore_errors=True)
    shutil.copy(folder / "town.level.json", folder / "copy.level.json")
    return measure([str(program), *job.split()], folder)


def print_rows(program: Path, jobs: dict[str, str], usual: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = []
        for count, far in ((usual, False), (10 * usual, False), (usual, True)):
            folder = Path(scratch) / f"{count}-{far}"
            shutil.copytree(MARKET, folder)
            write_level(folder / "town.level.json", count, far)
            write_map(folder / "town.tmx", count, far)
            folders.append(folder)
        for name, job in jobs.items():
            base, *others = (min(run_job(program, job, f) for _ in range(RUNS)) for f in folders)
            cells = [name, f"{usual:,}", f"{base.seconds:.2f} s, {base.megabytes:.0f} MB"] + [
                f"{cost.seconds / base.seconds:.1f}x, {cost.megabytes / base.megabytes:.1f}x"
                for cost in others
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program = Path(sys.argv[1]).resolve()
    usual = int(sys.argv[2]) if len(sys.argv) == 3 else 10_000
    print("| Job | Objects | Time, memory | With ten times as many | Far apart |")
    print("| --- | --- | --- | --- | --- |")
    print_rows(program, JOBS, usual)
    print_rows(program, AUDIT, usual // 50)


if __name__ == "__main__":
    main()
