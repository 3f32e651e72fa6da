"""Runs upstage-cli with little memory and processor time, on files that ask for far more."""

import base64
import functools
import json
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

CLI = Path(__file__).resolve().parents[2] / "build/release/bin/upstage-cli"
LIBRARY = CLI.parents[1] / "lib/libsortcore.so"
LOAD = """
import ctypes, sys
library = ctypes.CDLL(sys.argv[1])
library.sortcore_create.restype = ctypes.c_void_p
with open(sys.argv[2], "rb") as file:
    text = file.read()
world = ctypes.c_void_p(library.sortcore_create())
sys.exit(library.sortcore_load(world, text, ctypes.c_size_t(len(text))))
"""
LEVEL = "a.level.json"
MEBIBYTE = 1 << 20
# Doing what any of these files asks would take many minutes; refusing it takes about a second.
MOST_SECONDS = 30


def png_without_pixels(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


class Capped(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        Image.new("RGBA", (16, 24), "red").save(self.folder / "a.png")
        props = {"a": {"image": "a.png", "origin": [8, 24]}}
        self.write("a.props.json", {"format": "upstage-props", "version": 1, "props": props})

    def write(self, name: str, value: object) -> None:
        (self.folder / name).write_text(json.dumps(value), "utf-8")

    def place(self, positions: Iterable[tuple[int, int]]) -> None:
        objects = [
            {"id": str(index), "prop": "set/a", "at": [x, 0, z]}
            for index, (x, z) in enumerate(positions)
        ]
        head = {"format": "upstage-level", "version": 1, "propSets": {"set": "a.props.json"}}
        self.write(LEVEL, head | {"layers": [{"sort": "graph", "objects": objects}]})

    def call(self, *words: str, memory: int = 512 * MEBIBYTE) -> tuple[int, str]:
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
            resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))

        done = subprocess.run(
            [CLI, *words],
            cwd=self.folder,
            capture_output=True,
            preexec_fn=cap,
            check=False,
            timeout=10 * MOST_SECONDS,  # A program that waits forever uses no processor time.
        )
        return done.returncode, (done.stderr + done.stdout).decode()

    def expect(self, code: int, message: str, *words: str) -> None:
        given, said = self.call(*words)
        self.assertEqual(given, code, said)
        self.assertIn(message, said)

    def test_a_huge_file(self) -> None:
        with open(self.folder / LEVEL, "wb") as file:
            file.truncate(4096 * MEBIBYTE)
        self.expect(2, "a.level.json: is larger than 512 MB", "sort", LEVEL)

    def test_deep_nesting(self) -> None:
        (self.folder / LEVEL).write_text("[" * 5_000_000, "utf-8")
        self.expect(2, "200", "sort", LEVEL)
        (self.folder / "a.tmx").write_text("<map>" + "<group>" * 1_000_000, "utf-8")
        self.expect(2, "200", "import", "a.tmx", "-o", "b.level.json")

    def test_a_huge_image(self) -> None:
        self.place([(0, 0)])
        (self.folder / "a.png").write_bytes(png_without_pixels(30_000))
        self.expect(1, "a.png: is 30000 x 30000 pixels", "check", LEVEL)

    def test_a_position_beyond_the_world(self) -> None:
        self.place([(0, 10**12)])
        self.expect(2, "objects[0].at[2]: 1000000000000 is not between", "sort", LEVEL)

    def test_a_pile(self) -> None:
        self.place([(0, 0)] * 100_000)
        self.expect(2, "100000 sprites overlap on one spot", "sort", LEVEL)

    def test_compressed_data_that_expands_past_its_size(self) -> None:
        packer = zlib.compressobj(1)
        packed = b"".join(packer.compress(bytes(MEBIBYTE)) for _ in range(600)) + packer.flush()
        (self.folder / "a.tmx").write_bytes(
            b'<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">'
            b'<layer><data encoding="base64" compression="zlib">%s</data></layer></map>'
            % base64.b64encode(packed)
        )
        self.expect(2, "expands past its stated size", "import", "a.tmx", "-o", "b.level.json")

    def test_objects_that_are_far_apart_cost_no_more_room(self) -> None:
        self.place((x * 10**6, z * 10**6) for x in range(-99, 100, 2) for z in range(-99, 100, 2))
        self.expect(0, "no problems", "check", LEVEL)
        self.expect(0, "a.game.json", "export", LEVEL, "-o", "out")
        self.expect(0, "a.tmx", "export", LEVEL, "-o", "out", "--target", "tiled")

    def test_memory_that_runs_out_at_any_point_is_named(self) -> None:
        self.place([(0, 0)])
        caps = range(16 * MEBIBYTE, 512 * MEBIBYTE, MEBIBYTE)
        least = next(cap for cap in caps if self.call("sort", LEVEL, memory=cap)[0] == 0)
        self.place((12 * x, 12 * z) for x in range(200) for z in range(150))
        refusals = 0
        for cap in range(least + MEBIBYTE, caps.stop, MEBIBYTE):
            code, said = self.call("sort", LEVEL, memory=cap)
            if code == 0:
                break
            self.assertEqual(code, 2, said)
            self.assertIn("there is not enough memory", said)
            refusals += 1
        self.assertEqual(code, 0)
        self.assertGreater(refusals, 10)

    def test_an_export_is_right_or_refused_under_any_cap(self) -> None:
        def exported() -> dict[str, bytes]:
            return {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}

        self.place([(0, 0)])
        caps = range(16 * MEBIBYTE, 1024 * MEBIBYTE, 3 * MEBIBYTE)
        least = next(cap for cap in caps if self.call("sort", LEVEL, memory=cap)[0] == 0)
        backdrop = Image.linear_gradient("L").resize((3000, 1500)).convert("RGBA")
        backdrop.save(self.folder / "large.png", compress_level=1)
        for target in ("game", "tiled"):
            call = ("export", LEVEL, "-o", "out", "--target", target)
            shutil.copy(self.folder / "large.png", self.folder / "a.png")
            self.assertEqual(self.call(*call, memory=caps.stop)[0], 0)
            right = exported()
            Image.new("RGBA", (16, 24), "red").save(self.folder / "a.png")
            self.assertEqual(self.call(*call)[0], 0)
            last = exported()
            shutil.copy(self.folder / "large.png", self.folder / "a.png")
            refusals = 0
            for cap in range(least, caps.stop, caps.step):
                code, said = self.call(*call, memory=cap)
                if code == 0:
                    break
                self.assertEqual((code, "not enough memory" in said), (2, True), said)
                self.assertEqual(exported(), last)
                refusals += 1
            self.assertEqual(exported(), right)
            self.assertGreater(refusals, 5)

    def test_a_large_world_is_exported_and_loaded_in_little_memory(self) -> None:
        side = 600
        rows = [[0, row, *["set/a"] * side] for row in range(side)]
        grid = {"kind": "orthogonal", "size": [16, 24]}
        head = {"format": "upstage-level", "version": 1, "propSets": {"set": "a.props.json"}}
        self.write(LEVEL, head | {"layers": [{"sort": "fixed", "grid": grid, "tiles": rows}]})
        for target, bytes_each in (("game", 120), ("compact", 4)):
            call = ("export", LEVEL, "-o", "out", "--target", target)
            code, said = self.call(*call, memory=320 * MEBIBYTE)
            self.assertEqual(code, 0, said)
            path = self.folder / "out/a.game.json"
            self.assertLess(path.stat().st_size, bytes_each * side * side)
            cap = functools.partial(resource.setrlimit, resource.RLIMIT_AS, (128 * MEBIBYTE,) * 2)
            subprocess.run([sys.executable, "-c", LOAD, LIBRARY, path], preexec_fn=cap, check=True)

    def test_an_export_holds_only_the_sheets_that_it_works_on(self) -> None:
        animations = {}
        for index in range(10):
            sheet = Image.new("RGBA", (4096, 4096))
            sheet.paste((index, 0, 0, 255), (0, 0, 64, 64))
            sheet.save(self.folder / f"{index}.png", compress_level=1)
            frame = {"image": f"{index}.png", "region": [0, 0, 512, 512]}
            animations[str(index)] = {"frames": [frame]}
        props = {"a": {"image": "a.png", "origin": [8, 24], "animations": animations}}
        self.write("a.props.json", {"format": "upstage-props", "version": 1, "props": props})
        self.place([(0, 0)])
        code, said = self.call("export", LEVEL, "-o", "out", "--strict", memory=600 * MEBIBYTE)
        self.assertEqual(code, 0, said)


if __name__ == "__main__":
    unittest.main()
