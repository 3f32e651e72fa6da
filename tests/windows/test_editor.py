"""Works the zip's editor with real input."""

import json
import subprocess
import time

from support import WindowsTest, linux_cli, pixels, wait_until


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True,
                          check=False).stdout


class Editor(WindowsTest):
    def window(self, title):
        """Waits for a window, and gives it the keyboard."""
        def find():
            return xdotool("search", "--onlyvisible", "--name", title).split()

        wait_until(find, f"a window called {title}")
        xdotool("windowfocus", "--sync", find()[0])
        time.sleep(1)

    def test_it_imports_edits_saves_and_exports(self):
        self.start(self.top / "bin/upstage.exe", self.village)
        self.window("^Import")
        xdotool("key", "Return")
        level = self.village.with_name("village.level.json")
        wait_until(level.exists, "the import")

        def places():
            layers = json.loads(level.read_bytes())["layers"]
            return {one["id"]: one["at"] for layer in layers for one in layer.get("objects", [])}

        before = places()
        self.window("^village.*Upstage")
        xdotool("key", "--delay", 300, "ctrl+a", "Right", "Right", "Right", "ctrl+s")
        wait_until(lambda: places() != before, "the save")
        self.assertEqual(places(), {name: [x + 3, y, z] for name, (x, y, z) in before.items()})

        xdotool("key", "ctrl+e")
        self.window("^Export")
        xdotool("key", "Return")
        wait_until(lambda: list(self.folder.rglob("village.game.json")), "the export")
        self.cli("render", level, "-o", "windows.png")
        linux_cli("render", level, "-o", self.folder / "linux.png")
        self.assertEqual(pixels(self.folder / "windows.png"), pixels(self.folder / "linux.png"))
