"""Holds the build against the frozen files of every version. See README.md."""

import hashlib
import json
import re
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CLI = ROOT / "build/release/bin/upstage-cli"
LIBRARIES = ROOT / "build/release/lib"
HEADER = ROOT / "sortcore/capi/include/sortcore.h"
# Where art lies on the atlas pages is for each export to say.
PACKING = {"pages", "page", "rect"}
# Stands for a sentence or a whole path, which must be there but may be any text.
ANY_TEXT = "..."


def output(*call: str | Path, folder: Path = HERE) -> str:
    done = subprocess.run(call, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise AssertionError(f"{call} gave {done.returncode}:\n{done.stderr}")
    return done.stdout


def read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def picture_hash(path: Path) -> str:
    with Image.open(path) as picture:
        return hashlib.sha256(picture.convert("RGBA").tobytes()).hexdigest()


def changes(then: Any, now: Any, place: str = "") -> Iterator[str]:
    """Where `now` differs from `then`, other than by keys that were added."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - PACKING:
            yield from changes(then[key], now.get(key), f"{place}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (old, new) in enumerate(zip(then, now)):
            yield from changes(old, new, f"{place}[{index}]")
    elif then != now and not (then == ANY_TEXT and isinstance(now, str)):
        yield f"{place} was {then!r} and is {now!r}"


def sort_data(path: Path) -> dict[str, Any]:
    """The custom properties of a Tiled map, and those of each object with its tile's."""

    def properties(element: ElementTree.Element) -> dict[str, Any]:
        found = element.findall("properties/property")
        return {one.attrib["name"]: (one.get("type"), one.get("value", one.text)) for one in found}

    root = ElementTree.parse(path).getroot()
    tiles = {
        int(tileset.attrib["firstgid"]) + int(tile.attrib["id"]): properties(tile)
        for tileset in root.iter("tileset")
        for tile in tileset.findall("tile")
    }
    objects = {
        one.get("name"): tiles.get(int(one.get("gid", 0)) & 0x0FFFFFFF, {}) | properties(one)
        for one in root.iter("object")
    }
    return {"map": properties(root), "objects": objects}


def features(schema: Any, place: str = "#") -> Iterator[str]:
    """Each key of a schema, and each word that a key may hold."""
    if isinstance(schema, list):
        schema = dict(enumerate(schema))
    if isinstance(schema, dict):
        # The canonical form states a default by leaving it out.
        words = set(schema.get("enum", [])) - {str(schema.get("default"))}
        yield from (f"{place}={word}" for word in words)
        for keyword, inner in schema.items():
            if keyword == "properties":
                for key, value in inner.items():
                    yield f"{place}/properties/{key}"
                    yield from features(value, f"{place}/properties/{key}")
            elif keyword not in ("if", "then"):
                yield from features(inner, f"{place}/{keyword}")


def features_used(whole: Any, value: Any, place: str = "#") -> Iterator[str]:
    schema = whole
    for step in place.split("/")[1:]:
        schema = schema[int(step) if isinstance(schema, list) else step]
    if not isinstance(schema, dict):
        return
    yield from (place, f"{place}={value}") if isinstance(value, str | int) else (place,)
    inner = [(value, f"{place}/else")] if "else" in schema else []
    inner += [(value, f"{place}/oneOf/{i}") for i in range(len(schema.get("oneOf", [])))]
    if schema.get("$ref", "").startswith("#"):
        inner.append((value, schema["$ref"]))
    if isinstance(value, list) and "items" in schema:
        inner += [(item, f"{place}/items") for item in value]
    if isinstance(value, dict):
        for key, member in value.items():
            if key in schema.get("properties", {}):
                inner.append((member, f"{place}/properties/{key}"))
            elif "additionalProperties" in schema:
                inner.append((member, f"{place}/additionalProperties"))
    for part, its_place in inner:
        yield from features_used(whole, part, its_place)


class Compatibility(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.copy = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.copy)
        shutil.copytree(HERE, self.copy, dirs_exist_ok=True)

    def files(self, pattern: str) -> list[Path]:
        found = sorted(self.copy.glob(f"*/{pattern}"))
        self.assertTrue(found, pattern)
        return found

    def compile(self, *arguments: str | Path) -> None:
        output("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-I", HEADER.parent, *arguments)

    def test_calls_give_what_they_gave(self) -> None:
        for path in self.files("calls.json"):
            for frozen in read(path):
                with self.subTest(frozen["call"]):
                    self.check_call(frozen, path.parent)

    def check_call(self, frozen: Any, folder: Path) -> None:
        call = [CLI, *frozen["call"].split()]
        done = subprocess.run(call, cwd=folder, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, frozen["exit"], done.stderr)
        if "prints" in frozen:
            self.assertEqual(list(changes(frozen["prints"], json.loads(done.stdout))), [])
        if "lines" in frozen:
            self.assertEqual(done.stdout.splitlines(), frozen["lines"])
        for name in frozen.get("writes", []):
            self.assertTrue((folder / name).is_file(), name)
        for name in frozen.get("omits", []):
            self.assertFalse((folder / name).exists(), name)
        if "matches" in frozen:
            self.assertRegex(done.stdout, frozen["matches"])
        if "picture" in frozen:
            self.assertEqual(picture_hash(folder / frozen["writes"][0]), frozen["picture"])

    def test_saving_again_changes_no_byte(self) -> None:
        for path in self.files("**/*.level.json") + self.files("**/*.props.json"):
            with self.subTest(path.name):
                frozen = path.read_bytes()
                # Otherwise a file that was never written would pass.
                path.write_bytes(b"\n" + frozen)
                output(CLI, "format", path)
                self.assertEqual(path.read_bytes(), frozen)

    def test_an_export_still_holds_all_that_it_held(self) -> None:
        for path in self.files("export/*.game.json"):
            frozen = read(path)
            level = path.parents[1] / "level" / path.name.replace(".game.", ".level.")
            path.write_bytes(path.read_bytes() + b"\n")
            output(CLI, "export", level, "-o", path.parent)
            self.assertEqual(list(changes(frozen, read(path))), [])

    def test_a_compact_export_still_holds_all_that_it_held(self) -> None:
        path = self.copy / "0.2/compact/slanted.game.json"
        frozen = read(path)
        path.unlink()
        level = path.parents[1] / "slanted/slanted.level.json"
        output(CLI, "export", level, "-o", path.parent, "--target", "compact")
        self.assertEqual(list(changes(frozen, read(path))), [])

    def test_a_tiled_export_still_has_its_sort_data(self) -> None:
        for path in self.files("export/*.tmx"):
            frozen = sort_data(path)
            self.assertIn("upstage.rank", frozen["objects"]["box"])
            path.unlink()
            level = path.parents[1] / "level" / f"{path.stem}.level.json"
            output(CLI, "export", level, "-o", path.parent, "--target", "tiled")
            self.assertEqual(list(changes(frozen, sort_data(path))), [])

    def test_importing_an_unchanged_source_changes_no_level_and_no_prop_set(self) -> None:
        def results() -> dict[Path, bytes]:
            paths = self.files("import/*.level.json") + self.files("import/*.props.json")
            return {path: path.read_bytes() for path in paths}

        frozen = results()
        for path in self.files("import/*.import.json"):
            record = read(path)
            output(CLI, "import", record["source"], "-o", record["output"], folder=path.parent)
        self.assertEqual(results(), frozen)

    def test_importing_an_unchanged_project_changes_no_level_and_no_prop_set(self) -> None:
        paths = self.files("project/**/*.level.json") + self.files("project/**/*.props.json")
        frozen = [path.read_bytes() for path in paths]
        output(CLI, "import", *self.files("project/*.upstage.json"))
        self.assertEqual([path.read_bytes() for path in paths], frozen)

    def test_an_import_record_tells_the_map_s_changes_from_the_designer_s(self) -> None:
        folder = self.copy / "0.1/import"
        source = folder / "map.tmx"
        source.write_bytes(source.read_bytes().replace(b'x="6"', b'x="7"'))
        output(CLI, "import", source, "-o", "map.level.json", folder=folder)
        objects = read(folder / "map.level.json")["layers"][1]["objects"]
        self.assertEqual([one["at"] for one in objects], [[4, 5, -8], [11, 0, -10]])

    def test_an_import_record_knows_the_images_that_it_may_replace(self) -> None:
        folder = self.copy / "0.1/import"
        output(CLI, "import", "steps.vox", "-o", "steps.props.json", "--scale", "4", folder=folder)
        with Image.open(folder / "steps.art/steps.png") as art:
            self.assertEqual(art.width, 12)

    def test_programs_compile_and_print_what_they_printed(self) -> None:
        for source in self.files("layout.c"):
            self.compile("-fsyntax-only", source)
        for source in self.files("every_call.c"):
            program = source.with_suffix("")
            linking = ["-L", str(LIBRARIES), "-lsortcore", f"-Wl,-rpath,{LIBRARIES}"]
            self.compile(source, "-o", program, *linking)
            printed = output(program, *source.parent.glob("export/*.game.json"))
            self.assertEqual(printed, source.with_suffix(".txt").read_text("utf-8"))

    def test_the_frozen_files_use_every_feature(self) -> None:
        for kind in ("level", "props", "import", "game", "upstage"):
            schema = read(ROOT / f"resources/schemas/{kind}.schema.json")
            unused = set(features(schema))
            for path in self.files(f"**/*.{kind}.json"):
                unused -= set(features_used(schema, read(path)))
            # Which steps of the pair rule give way is the sorter's choice, and no level's.
            unused = {one for one in unused if "/droppedEdge/properties/reason=" not in one}
            self.assertEqual(unused, set(), kind)

    def test_the_frozen_calls_use_every_command_and_flag(self) -> None:
        used: set[tuple[str, str]] = set()
        for path in self.files("calls.json"):
            for words in (frozen["call"].split() for frozen in read(path)):
                used |= {(words[0], word) for word in words}
        offered: set[tuple[str, str]] = set()
        for command, rest in re.findall(r"^  ([a-z-]+) ([A-Z].*)", output(CLI, "--help"), re.M):
            offered |= {(command, word) for word in [command, *re.findall(r"[a-z-][\w-]+", rest)]}
        self.assertIn(("export", "--strict"), offered)
        self.assertEqual(offered - used, set())

    def test_the_frozen_programs_use_all_of_the_header(self) -> None:
        header = re.sub(r"/\*.*?\*/", "", HEADER.read_text("utf-8"), flags=re.S)
        functions = set(re.findall(r"(sortcore_\w+)\(", header))
        self.assertIn("sortcore_load", functions)
        called: set[str] = set()
        for source in self.files("every_call.c"):
            self.compile("-c", source, "-o", source.with_suffix(".o"))
            called |= set(re.findall(r"sortcore_\w+", output("nm", source.with_suffix(".o"))))
        self.assertEqual(functions - called, set())

        wanted = [f" {function}(" for function in functions]
        wanted += [f"VALUE({name}," for name in re.findall(r"(SORTCORE_\w+) *[=,}]", header)]
        for name, body in re.findall(r"struct (\w+) \{(.*?)\}", header, re.S):
            wanted += [f"FIELD({name}, {field}" for field in re.findall(r"(\w+)[\[,;]", body)]
        pinned = "".join(path.read_text("utf-8") for path in self.files("layout.c"))
        self.assertEqual([words for words in wanted if words not in pinned], [])


if __name__ == "__main__":
    unittest.main()
