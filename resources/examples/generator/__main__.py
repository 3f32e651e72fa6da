"""Draws the example street: its art, its prop set and its level. Needs Pillow."""

import argparse
from pathlib import Path

import backdrop
import buildings
import cars
import clutter
import fighters
import output
import structures
from model import Prop


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator", description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parent.parent / "street",
        help="where to write (default: the street folder beside the generator)",
    )
    folder: Path = parser.parse_args().folder
    props: dict[str, Prop] = {
        **backdrop.props(),
        **buildings.props(),
        **cars.props(),
        **clutter.props(),
        **fighters.props(),
        **structures.props(),
    }
    output.write_props(folder, props)
    output.write_level(folder)


if __name__ == "__main__":
    main()
