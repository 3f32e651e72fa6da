"""Draws a level under Y-sort and under Upstage, side by side, with the wrong pixels marked."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_ZOOM = 2
_GAP = 8
_CAPTION_HEIGHT = 44


def _rendered(cli: Path, level: Path, method: str) -> tuple[Image.Image, int]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "picture.png")
        call: list[str | Path] = [cli, "render", level, "-o", path, "--method", method, "--mark-wrong"]
        printed = subprocess.run(call, stdout=subprocess.PIPE, text=True, check=True).stdout
        with Image.open(path) as picture:
            size = (_ZOOM * picture.width, _ZOOM * picture.height)
            return picture.resize(size, Image.NEAREST), int(printed.split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cli", "level", "output"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    sides = {
        title: _rendered(arguments.cli, arguments.level, method)
        for title, method in (("Y-sort", "point"), ("Upstage", "graph"))
    }
    width, height = sides["Upstage"][0].size
    page = Image.new("RGB", (2 * width + _GAP, height + _CAPTION_HEIGHT), "#1c1826")
    font = ImageFont.truetype("DejaVuSans-Bold.ttf", 24)
    for index, (title, (picture, wrong)) in enumerate(sides.items()):
        left = index * (width + _GAP)
        page.paste(picture, (left, _CAPTION_HEIGHT), picture)
        caption = f"{title}: {wrong:,} wrong pixels"
        ImageDraw.Draw(page).text((left + 12, 8), caption, "#ff66ff" if wrong else "white", font)
    page.save(arguments.output, optimize=True)


if __name__ == "__main__":
    main()
