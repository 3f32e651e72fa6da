"""Unpacks the zip onto a drive of Wine, and runs its programs there.

`./dev test windows` sets UPSTAGE_BUILD, and provides a display.
"""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UPSTAGE_BUILD"])
SCRATCH = Path(tempfile.mkdtemp())
# The program is on D:, and the designer's files are on E:.
DRIVES = {letter: SCRATCH / letter for letter in "de"}
ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(SCRATCH / "wine"),
    "WINEDEBUG": "-all",
    # Otherwise Wine would offer to download .NET and a browser, add menu entries, and wait
    # in its debugger after a crash.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
    "LC_ALL": "C.UTF-8",
}


def stop_wine() -> None:
    for flag in ("-k", "-w"):
        subprocess.run(["wineserver", flag], env=ENVIRONMENT, check=False)
    shutil.rmtree(SCRATCH)


atexit.register(stop_wine)


@functools.cache
def installed() -> Path:
    """Starts Wine, and returns the folder that the zip unpacks to."""
    # Wine does not find its own fonts, and would take one whose lines are too tall for a text box.
    shutil.copytree("/usr/share/wine/fonts", SCRATCH / "wine/drive_c/windows/Fonts")
    # Wine's services stop with its last program, and hold the pipes of the one that starts them. So
    # a shell stays open, and has no pipe that a test waits for.
    shell = subprocess.Popen(["wine", "cmd"], env=ENVIRONMENT, stdin=subprocess.PIPE,
                             stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    atexit.register(shell.kill)
    assert shell.stdout and shell.stdout.read(1), "Wine does not start"
    for letter, folder in DRIVES.items():
        folder.mkdir()
        (SCRATCH / f"wine/dosdevices/{letter}:").symlink_to(folder)
    newest = max((BUILD / "package").glob("upstage-*-windows.zip"), key=os.path.getmtime)
    with zipfile.ZipFile(newest) as archive:
        archive.extractall(DRIVES["d"] / "Prögram Files")
    return next((DRIVES["d"] / "Prögram Files").iterdir())


def windows_path(path: Path) -> str:
    drive = path.relative_to(SCRATCH)
    return drive.parts[0].upper() + ":\\" + "\\".join(drive.parts[1:])


def command(program: Path, *arguments: str | Path) -> list[str]:
    """A Path becomes a path of Windows, and text is passed as it is."""
    return ["wine", str(program),
            *(windows_path(one) if isinstance(one, Path) else one for one in arguments)]


def start(program: Path, *arguments: str | Path) -> subprocess.Popen[str]:
    return subprocess.Popen(command(program, *arguments), env=ENVIRONMENT, encoding="utf-8",
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=DRIVES["e"])


def compile_c(source: Path, program: Path, *flags: str | Path) -> Path:
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-Wall", "-Wextra", "-Werror", source, "-o",
                    program, *flags], check=True)
    return program


@functools.cache
def other_program() -> Path:
    installed()
    return compile_c(Path(__file__).with_name("other_program.c"), DRIVES["d"] / "other.exe",
                     "-municode")


def linux_cli(*arguments: str | Path) -> str:
    return subprocess.run([BUILD / "release/bin/upstage-cli", *arguments], check=True,
                          capture_output=True, encoding="utf-8").stdout


def pixels(path: Path) -> tuple[tuple[int, int], bytes]:
    with Image.open(path) as picture:
        return picture.size, picture.convert("RGBA").tobytes()


def wait_until(is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline, f"This did not happen: {what}"
        time.sleep(0.2)


class WindowsTest(unittest.TestCase):
    """Each test has a folder on E: with the village and the alley."""

    def setUp(self) -> None:
        self.top = installed()
        self.folder = Path(tempfile.mkdtemp(prefix="Späße 村 ", dir=DRIVES["e"]))
        for example in ("tutorial/village", "alley"):
            source = self.top / "share/upstage/examples" / example
            shutil.copytree(source, self.folder / source.name)
        self.alley = self.folder / "alley/alley.level.json"
        self.village = self.folder / "village/village.tmx"

    def cli(self, *arguments: str | Path, code: int = 0) -> str:
        """Returns the output, or the messages of a call that is to fail."""
        done = subprocess.run(command(self.top / "bin/upstage-cli.exe", *arguments),
                              env=ENVIRONMENT, cwd=self.folder, capture_output=True,
                              stdin=subprocess.DEVNULL, encoding="utf-8", timeout=300, check=False)
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stderr if code == 2 else done.stdout

    def start(self, program: Path, *arguments: str | Path) -> subprocess.Popen[str]:
        process = self.enterContext(start(program, *arguments))
        self.addCleanup(process.kill)
        return process
