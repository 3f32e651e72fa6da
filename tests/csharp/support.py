"""Makes new C# programs outside the checkout, and installs the package in them.

`./dev test csharp` sets UPSTAGE_BIN and UPSTAGE_PACKAGES, and puts `dotnet` on the PATH.
"""

import atexit
import functools
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINDING = ROOT / "sortcore/bindings/csharp"
PROGRAMS = ROOT / "tests/csharp/programs"
EXAMPLES = ROOT / "resources/examples"
FROZEN = ROOT / "tests/compatibility"
CLI = Path(os.environ["UPSTAGE_BIN"]).resolve() / "upstage-cli"
PACKAGES = Path(os.environ["UPSTAGE_PACKAGES"]).resolve()
VERSION = re.findall(r"Upstage VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]

SCRATCH = Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, SCRATCH)
ENVIRONMENT = os.environ | {
    # The user's own cache could hold an older package of the same version.
    "NUGET_PACKAGES": str(SCRATCH / "cache"),
    "DOTNET_CLI_HOME": str(SCRATCH / "home"),
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_UI_LANGUAGE": "en",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "MSBUILDDISABLENODEREUSE": "1",
}


def run(*command: object, folder: Path = SCRATCH, given: str = "") -> str:
    """Returns what a command prints. It fails if the command does."""
    done = subprocess.run([str(word) for word in command], cwd=folder, env=ENVIRONMENT, input=given,
                          capture_output=True, encoding="utf-8", timeout=900, check=False)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def new_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=SCRATCH))


def export(level: Path) -> Path:
    return Path(run(CLI, "export", level, "-o", new_folder() / "an éxport").strip())


class Program:
    """A project from `dotnet new`, with the package and the C# files of a folder, built."""

    def __init__(self, sources: Path) -> None:
        self.folder = new_folder() / "Game"
        self.assembly = self.folder / "bin/Game.dll"
        run("dotnet", "new", "console", "--no-restore", "--no-update-check", "-o", self.folder)
        (self.folder / "Program.cs").unlink()
        for path in [*sources.glob("*.cs"), BINDING / "nuget.config", BINDING / ".editorconfig"]:
            shutil.copy(path, self.folder)
        for command in (
            ["nuget", "add", "source", str(PACKAGES), "--configfile", "nuget.config"],
            ["add", "package", "Upstage.Sortcore", "--version", VERSION],
            ["build", "--no-restore", "--configuration", "Release", "--disable-build-servers",
             "-warnaserror", "--output", "bin"],
        ):
            run("dotnet", *command, folder=self.folder)

    def run(self, *arguments: object, folder: Path = SCRATCH, given: str = "") -> str:
        return run("dotnet", self.assembly, *arguments, folder=folder, given=given)


@functools.cache
def program(sources: Path) -> Program:
    """Builds each program once for all tests."""
    return Program(sources)
