"""Draws the examples: their art, their prop sets and their levels. Needs Pillow."""

import argparse
from pathlib import Path

import alley
import courtyard
import garden
import market
import quay
import street
import tutorial
import village
from level_writer import write_level
from props_writer import write_props

_EXAMPLES = {
    "street": street.example,
    "quay": quay.example,
    "courtyard": courtyard.example,
    "garden": garden.example,
    "market": market.example,
    "alley": alley.example,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator", description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parent.parent,
        help="where to write a folder for each example (default: beside the generator)",
    )
    folder: Path = parser.parse_args().folder
    for name, draw in _EXAMPLES.items():
        example = draw()
        write_props(folder / name, name, example)
        write_level(folder / name, name, example.level)
    tutorial.write(folder / "tutorial")
    village.write(folder / "tutorial" / "village")


if __name__ == "__main__":
    main()
