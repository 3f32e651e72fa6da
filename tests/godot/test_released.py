"""Runs the scenes and scripts that were written against released versions of the add-on."""

import re
import shutil

from support import ROOT, GodotTest

FROZEN = sorted((ROOT / "tests/compatibility").glob("*/godot"))


class Released(GodotTest):
    @classmethod
    def prepare(cls):
        for folder in FROZEN:
            shutil.copytree(folder, cls.project.folder / "frozen" / folder.parent.name)

    def test_scripts_print_what_they_printed(self):
        self.assertTrue(FROZEN)
        for folder in FROZEN:
            output = self.assert_clean(self.project.run(
                "--headless", "--script", f"frozen/{folder.parent.name}/every_call.gd"))
            self.assertEqual(re.findall(r"(?m)^> .*", output),
                             (folder / "every_call.txt").read_text().splitlines())

    def test_they_use_all_that_the_add_on_offers(self):
        used = {word for folder in FROZEN for name in ("every_call.gd", "every_property.tscn")
                for word in re.findall(r"\w+", (folder / name).read_text())}
        offered = set()
        for script in (self.project.folder / "addons/upstage").glob("*.gd"):
            offered |= set(re.findall(r"(?m)^(?:@.* )?(?:var|func|signal|enum) ([a-zA-Z]\w*)",
                                      script.read_text()))
        self.assertIn("move_body", offered)
        self.assertEqual(offered - used, {"fit_button"})
