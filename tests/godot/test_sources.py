"""Checks the add-on's sources: the GDScript, and the declarations of Godot's interface."""

import json
import re
import subprocess
from pathlib import Path

from support import ROOT, GodotTest, cli, complaints

BINDING = ROOT / "sortcore/bindings/godot"
# Godot's own analyser is the linter. These are off by default, or only warn.
STRICT = """
untyped_declaration inferred_declaration unsafe_method_access unassigned_variable
unassigned_variable_op_assign unused_variable unused_local_constant unused_private_class_variable
unused_parameter unused_signal shadowed_variable shadowed_variable_base_class
shadowed_global_identifier unreachable_code unreachable_pattern standalone_expression
standalone_ternary incompatible_ternary unsafe_void_return static_called_on_instance missing_tool
redundant_static_unload redundant_await assert_always_true assert_always_false integer_division
narrowing_conversion int_as_enum_without_cast int_as_enum_without_match
enum_variable_without_default empty_file confusable_identifier confusable_local_declaration
confusable_local_usage confusable_capture_reassignment""".split()


class Sources(GodotTest):
    @classmethod
    def prepare(cls):
        manual = (ROOT / "docs/godot.md").read_text()
        snippet = re.findall(r"(?s)```gdscript\n(.*?)```", manual)[0]
        (cls.project.folder / "manual.gd").write_text(snippet)
        with (cls.project.folder / "project.godot").open("a") as settings:
            settings.write("[debug]\ngdscript/warnings/directory_rules={}\n")
            settings.writelines(f"gdscript/warnings/{name}=2\n" for name in STRICT)

    def check_scripts(self):
        return subprocess.run(self.project.command("--headless", "-s", "tests/check_scripts.gd"),
                              env=self.project.environment, text=True, capture_output=True)

    def test_all_scripts_are_typed_and_have_no_warnings(self):
        done = self.check_scripts()
        self.assert_clean(done.stderr)
        count = len(list(self.project.folder.rglob("*.gd")))
        self.assertIn(f"scripts: {count}, failed: 0", done.stdout)

    def test_the_check_refuses_an_untyped_script_in_the_add_on(self):
        script = self.project.folder / "addons/upstage/loose.gd"
        self.addCleanup(script.unlink)
        script.write_text("var count = 1\n")
        self.assertIn("has no static type", " ".join(complaints(self.check_scripts().stderr)))

    def test_lines_are_short(self):
        for script in self.project.folder.rglob("*.gd"):
            for number, line in enumerate(script.read_text().splitlines(), 1):
                self.assertLessEqual(len(line.expandtabs(4)), 100, f"{script.name}:{number}")

    def test_the_add_on_has_the_version_of_upstage(self):
        version = cli("--version").split()[-1]
        self.assertIn(f'version="{version}"', (BINDING / "addons/upstage/plugin.cfg").read_text())

    def test_the_declarations_are_those_of_the_engine(self):
        folder = self.project.folder
        self.project.run("--headless", "--dump-gdextension-interface", "--dump-extension-api")
        subprocess.run(["c++", "-std=c++20", "-fsyntax-only", "-I", folder, "-I", BINDING / "src",
                        Path(__file__).parent / "interface_check.cpp"], check=True)
        api = json.loads((folder / "extension_api.json").read_bytes())
        (folder / "extension_api.json").unlink()
        known = {(method["name"], number) for one in api["classes"]
                 for method in one.get("methods", [])
                 for number in [method.get("hash"), *method.get("hash_compatibility", [])]}
        used = re.findall(r'"(\w+)",\s+(\d+)}', (BINDING / "src/canvas.hpp").read_text())
        self.assertGreater(len(used), 15)
        self.assertEqual({(name, int(number)) for name, number in used} - known, set())
