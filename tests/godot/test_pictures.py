"""Compares the engine's screenshots with what Upstage draws."""

import copy
import json
import os
import shutil
import subprocess

from PIL import Image, ImageDraw

from support import BIN, ROOT, GodotTest, cli, read_json, write_json

PRESET = """[preset.0]
name="Game"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
"""
WALKER = {"image": "walker.png", "origin": [10, 44], "role": "character",
          "shape": {"kind": "box", "min": [-8, 0, -3], "size": [16, 40, 6]},
          "sockets": [{"name": "grip", "at": [5, 30, 0]}]}
BOX = {"image": "box.png", "origin": [9, 15],
       "shape": {"kind": "box", "min": [-9, 0, -3], "size": [18, 12, 6]}}


def paint(path, size, colour):
    """The dark corner shows which way the picture faces."""
    image = Image.new("RGBA", size)
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, size[0] - 1, size[1] - 1), colour)
    draw.rectangle((size[0] - 6, 2, size[0] - 1, 8), "black")
    image.save(path)


class Pictures(GodotTest):
    @classmethod
    def prepare(cls):
        folder = cls.project.folder
        paint(folder / "street/walker.png", (20, 46), "magenta")
        paint(folder / "street/box.png", (18, 18), "cyan")
        write_json(folder / "street/nodes.props.json",
                   {"format": "upstage-props", "version": 1, "props": {"walker": WALKER, "box": BOX}})
        cls.project.export(folder / "courtyard/courtyard.level.json")
        cls.project.export(ROOT / "resources/examples/quay/quay.level.json")
        cls.project.export(ROOT / "resources/examples/alley/alley.level.json")

    def setUp(self):
        self.shots = self.project.outside / self.id()
        self.shots.mkdir()

    def moments(self, output):
        lines = self.assert_clean(output).splitlines()
        return [json.loads(line[len("moment "):]) for line in lines if line.startswith("moment ")]

    def expect_errand(self, output):
        """Puts the level as the game says that it is, and renders that."""
        folder = self.project.folder / "street"
        moments = self.moments(output)
        self.assertEqual(len(moments), 9)
        for number, moment in enumerate(moments):
            level = read_json(folder / "street.level.json")
            level["propSets"]["nodes"] = "nodes.props.json"
            level["bounds"] = moment["view"]
            objects = level["layers"][1]["objects"]
            objects += [{"id": name, "prop": f"nodes/{name}"} for name in ("walker", "box")]
            for one in objects:
                one.update(moment["objects"].get(one["id"], {}))
            self.assert_same_picture(self.shots / f"{number}.png", self.rendered(level, folder))
        return [moment["objects"] for moment in moments]

    def test_a_character_body_walks_jumps_and_carries_in_a_level(self):
        moments = self.expect_errand(self.project.run_script("errand", self.shots))
        walker = [moment["walker"] for moment in moments]
        self.assertGreater(walker[1]["at"][0], 120, "stopped by the taxi")
        self.assertGreater(walker[3]["at"][1], 20, "on the taxi")
        self.assertEqual(walker[4]["at"][1], 0, "behind it")
        self.assertTrue(walker[1]["flipX"])
        self.assertEqual(moments[3]["road-drum"]["heldBy"]["object"], "walker")
        self.assertNotIn("heldBy", moments[6]["road-drum"])
        self.assertEqual(moments[8]["box"]["heldBy"]["object"], "hero")

    def test_a_packed_game_shows_the_same(self):
        (self.project.folder / "export_presets.cfg").write_text(PRESET)
        game = self.project.outside / "shipped"
        shutil.copytree(self.project.folder / "addons/upstage/bin", game / "addons/upstage/bin")
        self.assert_clean(self.project.run("--headless", "--export-pack", "Game", game / "game.pck"))
        self.expect_errand(self.project.run(
            "--path", game, "--main-pack", game / "game.pck", "--resolution", "400x240",
            "--script", "res://tests/errand.gd", "--", self.shots))

    def test_the_sample_plays_as_the_c_sample_does(self):
        for name in ("brawl", "street"):
            script = ROOT / f"tests/samples/{name}.walk"
            expected = self.shots / name
            expected.mkdir()
            subprocess.run([BIN / "upstage-sample", self.project.folder / "levels/street.game.json",
                            "hero", script, expected], check=True, capture_output=True,
                           env=os.environ | {"SDL_VIDEODRIVER": "dummy"})
            self.assert_clean(self.project.run_script("replay", script, self.shots))
            self.assertGreater(len(list(expected.iterdir())), 10)
            for picture in expected.iterdir():
                self.assert_same_picture(self.shots / picture.name, Image.open(picture))

    def test_an_isometric_level_at_any_zoom(self):
        folder = self.project.folder / "courtyard"
        level = read_json(folder / "courtyard.level.json")
        self.assert_clean(self.project.run_script("zoom", self.shots))
        for zoom in (1, 2, 4):
            level["bounds"] = [-200, -40, 400 // zoom, 240 // zoom]
            expected = self.rendered(level, folder).resize((400, 240), Image.NEAREST)
            self.assert_same_picture(self.shots / f"{zoom}.png", expected)

    def test_a_level_is_cut_around_its_own_hero_and_around_a_node(self):
        self.assert_clean(self.project.run_script("pen", self.shots))
        folder = shutil.copytree(ROOT / "resources/examples/alley", self.shots / "alley")
        level = read_json(folder / "alley.level.json")
        level["propSets"]["nodes"] = str(self.project.folder / "street/nodes.props.json")
        level["layers"][1]["objects"] += [{"id": "walker", "prop": "nodes/walker", "at": [252, 0, 30]}]
        for zoom in (1, 4):
            level["bounds"] = [190, -100, 400 // zoom, 240 // zoom]
            expected = self.rendered(level, folder).resize((400, 240), Image.NEAREST)
            self.assert_same_picture(self.shots / f"{zoom}.png", expected)
        whole = self.rendered(level | {"cutting": False}, folder).resize((400, 240), Image.NEAREST)
        self.assertNotEqual(whole.tobytes(), expected.tobytes())

    def test_backdrops_scroll_and_repeat_under_a_camera(self):
        self.assert_clean(self.project.run_script("scroll", self.shots))
        expected = self.shots / "expected.png"
        for left in (0, 333, 720):
            cli("render", ROOT / "resources/examples/quay/quay.level.json", "-o", expected,
                "--camera", f"{left},-264,400,240")
            self.assert_same_picture(self.shots / f"{left}.png", Image.open(expected))

    def test_sprites_that_match_a_prop_set_sort_as_its_objects_do(self):
        folder = self.project.folder / "courtyard"
        props = read_json(folder / "courtyard.props.json")
        props["props"]["arch"] = self.arch(folder)
        # A mirrored sprite, or one frame of a sheet, must find its prop too.
        export = self.project.export(write_json(folder / "courtyard.props.json", props))
        export = export.rename(export.with_name("shapes.game.json"))
        sources = {one["prop"]: one for one in read_json(export)["sources"]}
        level = read_json(folder / "courtyard.level.json")
        placed = [one for one in level["layers"][3]["objects"] if one["prop"] in sources
                  and "animations" not in props["props"][one["prop"].split("/")[1]]]
        placed += [{"id": "gate", "prop": "courtyard/arch", "at": [100, 0, -150]},
                   {**copy.deepcopy(placed[0]), "id": "under", "at": [100, 0, -150], "flipX": True}]
        self.assertGreater(len(placed), 15)
        level.update(layers=[{"objects": placed}], bounds=[-200, -40, 400, 240])
        plan = write_json(self.shots / "plan.json", [sources[one["prop"]] | one for one in placed])
        self.project.import_files()
        self.assert_clean(self.project.run_script("matched", plan, self.shots))
        self.assert_same_picture(self.shots / "0.png", self.rendered(level, folder))
        with self.assertRaises(AssertionError, msg="the scene must be one that Y-sort gets wrong"):
            self.assert_same_picture(self.shots / "1.png", self.rendered(level, folder))
        self.project.export(folder / "courtyard.level.json")

    @staticmethod
    def arch(folder):
        """Returns one image that is cut into a far wall and a near one."""
        image = Image.new("RGBA", (60, 80), "blue")
        image.paste("yellow", (0, 0, 30, 80))
        image.save(folder / "arch.png")
        return {"parts": [
            {"name": name, "image": "arch.png", "origin": [30, 60],
             "keep": [[[x, -60], [x + 30, -60], [x + 30, 20], [x, 20]]],
             "shape": {"kind": "box", "min": [x, 0, z], "size": [30, 60, 2]}}
            for name, x, z in (("far", -30, 18), ("near", 0, -20))]}

    def test_an_export_to_an_empty_folder_is_a_project_that_runs(self):
        folder = self.project.outside / 'new "game"'
        cli("export", self.project.folder / "street/street.level.json", "--target", "godot",
            "-o", folder)
        self.assert_clean(self.project.run("--path", folder, "--headless", "--import"))
        self.assert_clean(self.project.run("--path", folder, "--quit-after", 2,
                                           "--write-movie", self.shots / "frame.png"))
        shown = Image.open(self.shots / "frame00000001.png")
        self.assertGreater(len(set(shown.getdata())), 50)
