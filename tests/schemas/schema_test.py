"""Holds the JSON Schemas against the examples, the samples and what upstage-cli exports."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from jsonschema.validators import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/release/bin/upstage-cli"
EXAMPLES = ROOT / "resources/examples"
SAMPLES = ROOT / "tests/editor/formats/samples"
MAP = """<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="land" tilewidth="8" tileheight="8" tilecount="1" columns="1">
    <image source="land.png" width="8" height="8"/></tileset>
  <layer id="1" width="1" height="1"><data encoding="csv">1</data></layer></map>"""


def schema_of(kind: str) -> Any:
    return json.loads((ROOT / f"resources/schemas/{kind}.schema.json").read_bytes())


def complaints(kind: str, text: str) -> list[str]:
    schema = schema_of(kind)
    if kind in ("import", "upstage"):
        # With ids, the schemas that it refers to can be embedded, and nothing has to be fetched.
        schema["$id"] = f"file:///{kind}.schema.json"
        for other in ("level", "props"):
            schema["$defs"][other] = {"$id": f"file:///{other}.schema.json", **schema_of(other)}
    Draft202012Validator.check_schema(schema)
    return [error.message for error in Draft202012Validator(schema).iter_errors(json.loads(text))]


def exported(level: Path, target: str = "game") -> str:
    with tempfile.TemporaryDirectory() as folder:
        call = ["export", str(level), "-o", folder, "--target", target]
        subprocess.run([CLI, *call], check=True, capture_output=True)
        return next(Path(folder).glob("*.json")).read_text("utf-8")


class Schemas(unittest.TestCase):
    def files(self, kind: str) -> list[Path]:
        examples = sorted(EXAMPLES.rglob(f"*.{kind}.json"))
        self.assertTrue(examples)
        return [*examples, SAMPLES / f"every-key.{kind}.json"]

    def assert_refused(self, kind: str, text: str, mistakes: dict[str, str]) -> None:
        for right, wrong in mistakes.items():
            with self.subTest(wrong):
                self.assertTrue(complaints(kind, text.replace(right, wrong, 1)))

    def test_levels_and_prop_sets_are_valid(self) -> None:
        for kind in ("level", "props"):
            for path in self.files(kind):
                with self.subTest(path.name):
                    self.assertEqual(complaints(kind, path.read_text("utf-8")), [])

    def test_exports_are_valid(self) -> None:
        for path in self.files("level"):
            with self.subTest(path.name):
                self.assertEqual(complaints("game", exported(path)), [])
                self.assertEqual(complaints("game", exported(path, "compact")), [])
                self.assertEqual(complaints("game", exported(path, "godot")), [])

    def test_a_wrong_level_is_refused(self) -> None:
        mistakes = {
            '"version": 1': '"version": 2',
            '"graph"': '"depth"',
            '"at": [0, 0, 0]': '"at": [0, 0.5, 0]',
            '[7, 2, "all/box"]': "[7, 2, 3]",
            '"socket"': '"hand"',
            '"leftUp"': '"up"',
            "#ff8040": "orange",
            ", [0, 4]]": "]",
            '"partial": true': '"partial": 1',
        }
        self.assert_refused("level", self.files("level")[-1].read_text("utf-8"), mistakes)

    def test_a_wrong_prop_set_is_refused(self) -> None:
        mistakes = {
            '"origin"': '"anchor"',
            '"kind": "box"': '"kind": "cone"',
            '"steps"': '"treads"',
            "[8, 6, 4]": "[8, -6, 4]",
            "3*2": "3x2",
            '"duration": 80': '"duration": 0',
            "[-1, 1.5]": "[0, 1.5]",
            '"tower": {"collage"': '"tower": {"pieces"',
            '"origin": [4, 16]': '"x": 1',
        }
        self.assert_refused("props", self.files("props")[-1].read_text("utf-8"), mistakes)

    def test_an_import_record_is_valid_and_a_wrong_one_is_refused(self) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "a.tmx").write_text(MAP, "utf-8")
            call = ["import", "a.tmx", "-o", "a.level.json"]
            subprocess.run([CLI, *call], cwd=folder, check=True, capture_output=True)
            record = (folder / "a.level.import.json").read_text("utf-8")
        self.assertEqual(complaints("import", record), [])
        mistakes = {'"output"': '"to"', '"fixed"': '"flat"', '"origin"': '"anchor"'}
        self.assert_refused("import", record, mistakes)

    def test_a_project_is_valid_and_a_wrong_one_is_refused(self) -> None:
        project = (ROOT / "tests/compatibility/0.2/project/game.upstage.json").read_text("utf-8")
        self.assertEqual(complaints("upstage", project), [])
        mistakes = {'"topDown"': '"flat"', '"folder"': '"to"', '"set"': '"in"', '"tiles"': '"of"'}
        self.assert_refused("upstage", project, mistakes)

    def test_a_wrong_export_is_refused(self) -> None:
        mistakes = {'"rank"': '"place"', '"columns"': '"near"', '"page": 0': '"page": -1'}
        self.assert_refused("game", exported(self.files("level")[-1]), mistakes)


if __name__ == "__main__":
    unittest.main()
