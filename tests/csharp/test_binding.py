"""Holds the binding against the header, the linter and its own promises."""

import re
import shutil
import unittest
from pathlib import Path

import header
from support import BINDING, EXAMPLES, FROZEN, PROGRAMS, ROOT, export, new_folder, program, run


def checks(*arguments: object) -> list[str]:
    return program(PROGRAMS / "checks").run(*arguments).splitlines()


class Declarations(unittest.TestCase):
    maxDiff = None

    def test_every_function_is_bound_with_its_signature(self) -> None:
        self.assertEqual(len(header.FUNCTIONS), len(re.findall(r"sortcore_\w+\(", header.CODE)))
        self.assertCountEqual(checks("functions"), header.functions())

    def test_every_function_is_called(self) -> None:
        code = "".join(path.read_text("utf-8") for path in BINDING.rglob("*.cs")
                       if path.name != "Functions.cs")
        self.assertEqual([name for _, name, _ in header.FUNCTIONS if f"{name}(" not in code], [])

    def test_enums_have_the_values_of_c(self) -> None:
        self.assertCountEqual(checks("values"), header.values())

    def test_structs_are_blittable_and_have_the_layout_of_c(self) -> None:
        self.assertCountEqual(checks("layout"), header.layout())


class Behaviour(unittest.TestCase):
    def test_each_promise_is_kept(self) -> None:
        alley = export(EXAMPLES / "alley/alley.level.json")
        names = checks("promises")
        self.assertIn("AFrameMakesNoGarbage", names)
        for name in names:
            with self.subTest(name):
                checks("promise", name, alley)


class FrozenPrograms(unittest.TestCase):
    maxDiff = None
    folders = sorted(FROZEN.glob("*/csharp"))

    def test_they_compile_and_print_what_they_printed(self) -> None:
        self.assertTrue(self.folders)
        for folder in self.folders:
            self.assertEqual(program(folder).run(folder=FROZEN),
                             (folder / "EveryMember.txt").read_text("utf-8"))

    def test_they_use_every_public_member(self) -> None:
        unused = checks("unused", *(program(folder).assembly for folder in self.folders))
        # The value of an enum leaves no trace in an assembly.
        code = "".join(path.read_text("utf-8") for path in FROZEN.glob("*/csharp/*.cs"))
        self.assertIn("Sort.Graph", unused)
        self.assertEqual([name for name in unused if not re.search(rf"\b{name}\b", code)], [])


class Manual(unittest.TestCase):
    def test_its_first_program_runs(self) -> None:
        page = (ROOT / "docs/csharp.md").read_text("utf-8")
        sources = new_folder()
        code = re.findall(r"```csharp\n(.*?)```", page, re.S)[0]
        (sources / "Program.cs").write_text(code, "utf-8")
        street = export(EXAMPLES / "street/street.level.json")
        self.assertGreater(len(program(sources).run(folder=street.parent).splitlines()), 20)


class Linter(unittest.TestCase):
    def assert_clean(self, project: Path) -> None:
        report = run("dotnet", "format", "--verify-no-changes", "--verbosity", "detailed",
                     folder=project)
        # It also succeeds when it cannot load the project, and so reads no file.
        self.assertRegex(report, r"Formatted 0 of [1-9]")

    def test_the_library_is_clean(self) -> None:
        # The linter writes beside the project, so it gets a copy.
        checkout = new_folder()
        copy = shutil.copytree(BINDING, checkout / BINDING.relative_to(ROOT))
        shutil.copy(ROOT / "CMakeLists.txt", checkout)
        self.assert_clean(copy)

    def test_the_programs_are_clean(self) -> None:
        for sources in sorted(PROGRAMS.iterdir()):
            with self.subTest(sources.name):
                self.assert_clean(program(sources).folder)
