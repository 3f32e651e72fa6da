"""Makes Godot projects, runs the engine in them, and compares pictures.

`./dev test godot` sets GODOT and UPSTAGE_BIN, and provides a display.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "resources/examples"
BIN = Path(os.environ["UPSTAGE_BIN"])
GODOT = os.environ["GODOT"]
BACKGROUND = (0x33, 0x33, 0x44, 255)
COMPLAINT = re.compile(r"^(?:SCRIPT |USER )?(?:ERROR|WARNING): (.*)\n?( +at: .*)?", re.MULTILINE)
# These are about the virtual display.
HARMLESS = re.compile("set_use_vsync|drivers/vulkan")


def cli(*arguments: object) -> str:
    done = subprocess.run([str(BIN / "upstage-cli"), *map(str, arguments)], text=True,
                          capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_json(path: Path, value: Any) -> Path:
    path.write_text(json.dumps(value), encoding="utf-8")
    return path


def complaints(output: str) -> list[str]:
    return [text for text, place in COMPLAINT.findall(output) if not HARMLESS.search(place)]


class Project:
    """The sample with the test scripts, the examples and the add-on, in a folder of its own."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self.outside = Path(self._scratch.name)
        self.folder = self.outside / "a gäme"
        shutil.copytree(ROOT / "resources/samples/godot", self.folder)
        shutil.copytree(Path(__file__).parent / "project", self.folder / "tests")
        for name in ("street", "courtyard"):
            shutil.copytree(EXAMPLES / name, self.folder / name)
        self.export(self.folder / "street/street.level.json")
        # Godot keeps its settings and caches apart from the user's.
        self.environment = os.environ | {
            f"XDG_{kind}_HOME": str(self.outside / "home") for kind in ("CONFIG", "DATA", "CACHE")
        } | {"LIBGL_ALWAYS_SOFTWARE": "1", "MESA_SHADER_CACHE_DIR": str(ROOT / "build/mesa")}

    def remove(self) -> None:
        self._scratch.cleanup()

    def export(self, path: Path) -> Path:
        return Path(cli("export", path, "--target", "godot", "-o", self.folder / "levels").strip())

    def command(self, *arguments: object) -> list[str]:
        return [GODOT, "--path", str(self.folder), "--audio-driver", "Dummy", *map(str, arguments)]

    def run(self, *arguments: object) -> str:
        """Returns all that Godot prints. It fails if Godot does."""
        done = subprocess.run(self.command(*arguments), env=self.environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=600,
                              check=False)
        assert done.returncode == 0, f"Godot ended with {done.returncode}:\n{done.stdout}"
        return done.stdout

    def import_files(self) -> str:
        return self.run("--headless", "--import")

    def run_script(self, name: str, *arguments: object) -> str:
        return self.run("--resolution", "400x240", "--script", f"tests/{name}.gd", "--", *arguments)


class GodotTest(unittest.TestCase):
    """The tests of one class share a project."""

    project: Project

    @classmethod
    def setUpClass(cls) -> None:
        cls.project = Project()
        cls.addClassCleanup(cls.project.remove)
        cls.prepare()
        output = cls.project.import_files()
        assert not complaints(output), output

    @classmethod
    def prepare(cls) -> None:
        """Adds files to the project before Godot imports them."""

    def assert_clean(self, output: str) -> str:
        self.assertEqual(complaints(output), [], output)
        return output

    def assert_same_picture(self, shown: Path, expected: Image.Image) -> None:
        picture = Image.open(shown).convert("RGB")
        self.assertEqual(picture.size, expected.size)
        difference = ImageChops.difference(picture, expected.convert("RGB"))
        # Renderers round translucent pixels differently.
        wrong = difference.point(lambda value: 255 if value > 2 else 0)
        self.assertIsNone(wrong.getbbox(), f"{shown.name} differs in this rectangle")

    def rendered(self, level: Any, folder: Path) -> Image.Image:
        """Returns what `upstage-cli render` draws of a level that is in `folder`."""
        picture = self.project.outside / "rendered.png"
        cli("render", write_json(folder / "moment.level.json", level), "-o", picture)
        art = Image.open(picture).convert("RGBA")
        return Image.alpha_composite(Image.new("RGBA", art.size, BACKGROUND), art)
