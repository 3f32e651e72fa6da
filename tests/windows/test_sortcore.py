"""Runs sortcore's tests, and uses the zip's libraries as a game does."""

import shutil
import subprocess

from support import BUILD, ENVIRONMENT, WindowsTest, command, compile_c, other_program, windows_path


class Sortcore(WindowsTest):
    def run_program(self, *call, path=""):
        done = subprocess.run(command(*call), env=ENVIRONMENT | {"WINEPATH": path}, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def test_its_tests_pass(self):
        output = self.run_program(BUILD / "windows/bin/sortcore-tests.exe", "--gtest_brief=1")
        self.assertRegex(output, r"PASSED  \] \d{3} tests")

    def test_its_orders_are_those_of_other_systems(self):
        output = self.run_program(BUILD / "windows/bin/sortcore-hashes.exe",
                                  path=windows_path(self.top / "bin"))
        self.assertIn("brawl: ", output)

    def test_a_game_needs_only_the_header_and_one_dll(self):
        library = self.top / "lib/upstage"
        game = compile_c(self.top / "share/upstage/samples/game.c", self.folder / "game.exe",
                         "-I", self.top / "include", "-L", library, "-lsortcore_import")
        self.assertNotEqual(subprocess.run(command(game), env=ENVIRONMENT, check=False).returncode, 0)
        shutil.copy(library / "sortcore.dll", self.folder)
        self.run_program(game)

    def test_the_export_for_godot_brings_libraries_that_load(self):
        self.cli("export", self.alley, "-o", "game", "--target", "godot")
        libraries = self.folder / "game/addons/upstage/bin"
        self.assertTrue((libraries / "upstage.linux.x86_64.so").is_file())
        self.run_program(other_program(), "load", libraries / "upstage.windows.x86_64.dll")
