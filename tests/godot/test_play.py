"""Runs the test suites that are written in GDScript."""

import re

from support import BIN, GodotTest, complaints, read_json, write_json

MARKERS = [
    {"id": "spawn: left", "shape": "point", "points": [[12.5, -30]], "properties": {"wave": 2}},
    {"id": "exit", "shape": "rectangle", "points": [[100, -50], [140, -50], [140, -20], [100, -20]]},
    {"id": "pond", "shape": "ellipse", "points": [[0, 0], [40, 0], [40, 20], [0, 20]]},
    {"id": "patrol", "shape": "polyline", "points": [[0, 0], [30, 0], [30, 40]]},
    {"id": "nothing", "shape": "rectangle", "points": [[5, 5], [5, 5], [5, 5], [5, 5]]},
]
PROPERTIES = {"music": "drüms", "gravity": 1.5, "hit points": 3, "boss": True, "2nd": 7,
              "sky": {"type": "color", "value": "#80ff0000"}, "waves": [1, {"size": 2}]}


class Play(GodotTest):
    @classmethod
    def prepare(cls):
        path = cls.project.folder / "street/street.level.json"
        level = read_json(path)
        level["properties"] = PROPERTIES
        level["layers"][1].update(markers=MARKERS, properties={"depth": 4})
        cls.project.export(write_json(path, level))

    def run_suite(self, name):
        """A test announces each error that it causes with a line that starts with "expect"."""
        output = self.project.run_script("run_suite", name, BIN / "upstage-cli")
        source = (self.project.folder / f"tests/{name}.gd").read_text()
        tests = re.split(r"^running ", output, flags=re.MULTILINE)[1:]
        self.assertEqual(len(tests), source.count("\nfunc test_"), output)
        for test in tests:
            with self.subTest(test.split()[0]):
                expected = re.findall(r"^expect (.*)", test, re.MULTILINE)
                self.assertEqual(len(complaints(test)), len(expected), test)
                for pattern, complaint in zip(expected, complaints(test)):
                    self.assertRegex(complaint, pattern)
                self.assertRegex(test, r"(?m)^checks: [1-9]")

    def test_levels(self):
        self.run_suite("level_suite")

    def test_nodes(self):
        self.run_suite("node_suite")

    def test_shapes(self):
        self.run_suite("shape_suite")

    def test_tiles(self):
        self.run_suite("tile_suite")
