"""Prints how long a frame takes under the add-on, beside Godot's own Y-sort."""

from support import Project


def main() -> None:
    project = Project()
    try:
        project.import_files()
        # Drawing in software is slow, and would hide the cost of sorting in a large window.
        for resolution in ("1152x648", "320x180"):
            output = project.run("--resolution", resolution, "--script", "tests/benchmark.gd")
            print(f"\nIn a window of {resolution}:")
            print(*(line for line in output.splitlines() if line.startswith("|")), sep="\n")
    finally:
        project.remove()


if __name__ == "__main__":
    main()
