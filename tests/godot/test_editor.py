"""Uses the add-on in Godot's editor."""

import json
import os

from support import BIN, GodotTest, cli, read_json


class Editor(GodotTest):
    """One run of the editor serves all tests."""

    @classmethod
    def prepare(cls):
        settings = cls.project.folder / "project.godot"
        settings.write_text(settings.read_text().replace(
            'plugin.cfg")', 'plugin.cfg", "res://tests/driver/plugin.cfg")'))
        programs = cls.project.outside / "programs"
        programs.mkdir()
        (programs / "upstage-cli").symlink_to(BIN / "upstage-cli")
        (programs / "upstage").write_text('#!/bin/sh\nprintf %s "$1" >"$0.opened"\n')
        (programs / "upstage").chmod(0o755)
        cls.project.environment["PATH"] = f"{programs}:{os.environ['PATH']}"
        cls.level = read_json(cls.project.folder / "street/street.level.json")

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.output = cls.project.run("--editor", "--resolution", "1600x1000", "--position", "0,0",
                                     "res://tests/driver/scene.tscn", "--", "drive")
        cls.results = json.JSONDecoder().raw_decode(cls.output.split("results ")[1])[0]

    def test_it_prints_no_error(self):
        self.assert_clean(self.output)

    def test_a_level_shows_and_follows_its_export(self):
        expected = self.rendered(self.level | {"bounds": [0, -240, 400, 240]},
                                 self.project.folder / "street")
        self.assert_same_picture(self.project.outside / "level.png", expected)
        self.assertEqual(self.results["taxi"], 90)

    def test_a_box_is_dragged_and_that_is_undone(self):
        self.assertEqual(self.results["wider"], "[(70, 30, 40), (15.0, 0.0), 1, 70.0]")
        self.assertEqual(self.results["taller"], "(70, 50, 40)")
        self.assertEqual(self.results["undone"], "[(40, 30, 40), (0.0, 0.0), 0]")

    def test_one_button_fits_shapes_and_opens_them_for_review(self):
        self.assertEqual(self.results["depth_before"], 0)
        self.assertGreater(self.results["depth_fitted"], 5)
        opened = (self.project.outside / "programs/upstage.opened").read_text()
        self.assertEqual(sorted(cli("sort", opened).split()), ["hydrant", "taxi"])
        self.assertEqual(cli("check", opened).count("error"), 0)

    def test_an_edit_in_upstage_comes_back(self):
        self.assertEqual(self.results["depth_edited"], 77)

    def test_the_saved_scene_has_no_node_of_the_add_on_s_making(self):
        saved = (self.project.folder / "tests/driver/scene.tscn").read_text()
        self.assertIn("shapes = ", saved)
        self.assertEqual(saved.count("[node "), 6)
