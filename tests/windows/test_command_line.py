"""Uses the zip's upstage-cli.exe, and compares it with the one for Linux."""

import hashlib
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import termios
import time

from support import (DRIVES, ENVIRONMENT, WindowsTest, command, linux_cli, other_program, pixels,
                     wait_until, windows_path)


def without_image_names(text):
    """They are digests of bytes that depend on the version of zlib."""
    return re.sub(r"\.[0-9a-f]{12}\.png", "", text)


class SameAsLinux(WindowsTest):
    def test_an_import_writes_the_same_files(self):
        self.cli("import", r"village\village.tmx", "-o", r"windows\town.level.json", "--auto-depth")
        linux_cli("import", self.village, "-o", self.folder / "linux/town.level.json", "--auto-depth")
        windows, linux = ({path.name: path.read_bytes() for path in (self.folder / name).iterdir()}
                          for name in ("windows", "linux"))
        self.assertGreater(len(linux), 2)
        self.assertEqual(windows, linux)

    def test_every_example_gives_the_same_picture_and_exports(self):
        levels = sorted((self.top / "share/upstage/examples").glob("*/*.level.json"))
        self.assertGreater(len(levels), 5)
        for level in levels:
            with self.subTest(level.name):
                self.cli("render", level, "-o", "windows.png")
                linux_cli("render", level, "-o", self.folder / "linux.png")
                self.assertEqual(pixels(self.folder / "windows.png"), pixels(self.folder / "linux.png"))
        for target in ("game", "tiled"):
            self.cli("export", *levels, "-o", "windows", "--target", target)
            for linux in linux_cli("export", *levels, "-o", self.folder / "linux", "--target", target).splitlines():
                texts = [without_image_names((self.folder / name / os.path.basename(linux)).read_bytes().decode())
                         for name in ("windows", "linux")]
                self.assertTrue(texts[0] == texts[1], linux)

    def test_the_audit_finds_the_same(self):
        market = self.top / "share/upstage/examples/market/market.level.json"
        with self.assertRaises(subprocess.CalledProcessError) as linux:
            linux_cli("audit", market, "--actor", "hero", "--json")
        windows = self.cli("audit", market, "--actor", "hero", "--json", code=1)
        self.assertEqual(json.loads(windows)["findings"], json.loads(linux.exception.stdout)["findings"])

    def test_the_page_for_the_web_has_its_player(self):
        self.cli("export", self.alley, "-o", "web", "--target", "web")
        self.assertIn(b"WebAssembly.instantiate", (self.folder / "web/alley.html").read_bytes())


class Threads(WindowsTest):
    def test_a_batch_ends_without_a_crash(self):
        # A fault at the end of a thread shows only in some runs.
        levels = sorted((self.top / "share/upstage/examples").glob("*/*.level.json"))
        for run in range(30):
            self.assertEqual(len(self.cli("export", *levels, "-o", f"out{run}").splitlines()), len(levels))


class Paths(WindowsTest):
    def test_art_may_be_on_another_drive(self):
        source = self.top / "share/upstage/examples/tutorial/village/village.tmx"
        for place, name in ((source, "far"), (self.village, "near")):
            self.cli("import", place, "-o", f"{name}.level.json")
            self.cli("render", f"{name}.level.json", "-o", f"{name}.png")
        self.assertIn('"D:/Prögram Files/', (self.folder / "far.level.import.json").read_text("utf-8"))
        self.assertEqual(pixels(self.folder / "far.png"), pixels(self.folder / "near.png"))

    def test_another_letter_case_names_the_same_file(self):
        (self.folder / "game.upstage.json").write_text('{"format": "upstage-project", "version": 1}')
        self.cli("import", self.village, "-o", self.folder / "levels/town.level.json")
        before = {path: path.read_bytes() for path in self.folder.rglob("*.json")}
        self.cli("import", windows_path(self.village).swapcase().replace("SS", "ß"), "-o", r"LEVELS\Town.level.json")
        self.assertEqual({path: path.read_bytes() for path in self.folder.rglob("*.json")}, before)

    def test_maps_share_a_tileset_that_they_spell_differently(self):
        (self.folder / "game.upstage.json").write_text('{"format": "upstage-project", "version": 1}')
        self.cli("import", self.village, "-o", "town.level.json")
        sets = sorted(self.folder.rglob("*.props.json"))
        other = self.village.with_name("other.tmx")
        other.write_text(self.village.read_text().replace('"tiles.png"', '"../VILLAGE/Tiles.PNG"'))
        self.assertNotEqual(other.read_text(), self.village.read_text())
        self.cli("import", other, "-o", "other.level.json")
        self.assertEqual(sorted(self.folder.rglob("*.props.json")), sets)

    def test_wildcards_stand_for_files(self):
        shutil.copy(self.alley, self.alley.with_name("zweite Straße.level.json"))
        self.assertEqual(self.cli("export", r"alley\*.level.json", "-o", "out").splitlines(),
                         [r"out\alley.game.json", r"out\zweite Straße.game.json"])

    def test_a_console_shows_names_that_are_not_ascii(self):
        main, terminal = pty.openpty()
        call = command(self.top / "bin/upstage-cli.exe", "check", "Straße-Ω.level.json")
        self.addCleanup(os.close, main)
        self.addCleanup(os.close, terminal)
        termios.tcsetwinsize(terminal, (25, 250))
        subprocess.run(call, env=ENVIRONMENT, cwd=DRIVES["e"], stdin=terminal, stdout=terminal,
                       stderr=terminal, start_new_session=True, timeout=120, check=False)
        shown = b""
        while select.select([main], [], [], 2)[0]:
            shown += os.read(main, 4096)
        # Wine's console puts escape sequences between the letters.
        self.assertIn("Straße-Ω.level.json", re.sub(r"\x1b\[[?\d;]*\w", "", shown.decode()))


class OtherPrograms(WindowsTest):
    def setUp(self):
        super().setUp()
        self.canonical = self.alley.read_bytes()
        self.untidy = self.canonical.replace(b"\n", b"\r\n")
        self.alley.write_bytes(self.untidy)

    def hold(self, path):
        holder = self.start(other_program(), "hold", path)
        self.assertEqual(holder.stdout.readline(), "open\n")
        return holder

    def test_a_file_that_is_open_for_a_moment_is_replaced(self):
        holder = self.hold(self.alley)
        untouched = self.alley.parent.stat().st_mtime_ns
        saver = self.start(self.top / "bin/upstage-cli.exe", "format", self.alley)
        wait_until(lambda: self.alley.parent.stat().st_mtime_ns != untouched, "the save begins")
        time.sleep(0.5)
        self.assertEqual(self.alley.read_bytes(), self.untidy)
        holder.communicate("\n")
        self.assertEqual(saver.wait(), 0)
        self.assertEqual(self.alley.read_bytes(), self.canonical)

    def test_a_file_that_stays_open_is_an_error_and_nothing_is_lost(self):
        names = sorted(os.listdir(self.alley.parent))
        self.hold(self.alley)
        self.assertRegex(self.cli("format", self.alley, code=2), "alley.level.json: .*has it open")
        self.assertEqual(self.alley.read_bytes(), self.untidy)
        self.assertEqual(sorted(os.listdir(self.alley.parent)), names)

    def test_a_lock_counts_while_its_owner_runs(self):
        lock = self.alley.parent / ".upstage-lock"
        lock.write_text("1\nupstage\nanother-machine\n")
        holder = self.hold(lock)
        call = ("import", self.village, "-o", self.alley.with_name("town.level.json"))
        self.assertIn("another Upstage is still saving", self.cli(*call, code=2))
        holder.communicate("\n")
        self.cli(*call)
        self.assertFalse(lock.exists())

    def test_a_save_that_was_cut_short_is_finished(self):
        def field(data):
            return struct.pack(">I", len(data)) + data

        def entry(path, before, after):
            return field(path.name.encode("utf-16-be")) + field(hashlib.md5(before).digest()) + field(after)

        props = self.alley.with_name("alley.props.json")
        journal = self.alley.with_name(".alley.level.json.upstage-save")
        journal.write_bytes(struct.pack(">I", 1) + entry(props, b"older", props.read_bytes())
                            + entry(self.alley, self.untidy, self.canonical))
        self.cli("sort", r"ALLEY\alley.level.json")
        self.assertEqual(self.alley.read_bytes(), self.canonical)
        self.assertFalse(journal.exists())

    def test_watch_follows_each_save_of_a_map(self):
        self.cli("import", self.village, "-o", "town.level.json")
        self.start(self.top / "bin/upstage-cli.exe", "watch", self.folder / "town.level.json",
                   "-o", self.folder / "out")
        export = self.folder / "out/town.game.json"
        wait_until(export.exists, "the first export")
        original = self.village.read_text()
        for name in ("Wiese", "Heide"):
            # Tiled also saves by replacing the file.
            staged = self.village.with_suffix(".new")
            staged.write_text(re.sub(r'(<layer [^>]*name=")\w+', rf"\g<1>{name}", original, count=1))
            staged.replace(self.village)
            wait_until(lambda name=name: name in export.read_text("utf-8"), f"an export with {name}")
