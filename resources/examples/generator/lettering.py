"""Two small capital alphabets for the signs. They hold only the letters that the street uses."""

from canvas import Canvas
from palette import Colour

_LARGE = {
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "C": ".####. ##..## ##.... ##.... ##.... ##..## .####.",
    "D": "#####. ##..## ##..## ##..## ##..## ##..## #####.",
    "E": "###### ##.... ##.... #####. ##.... ##.... ######",
    "G": ".####. ##..## ##.... ##.### ##..## ##..## .#####",
    "L": "##... ##... ##... ##... ##... ##... #####",
    "N": "##..## ###.## ###### ##.### ##..## ##..## ##..##",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "P": "#####. ##..## ##..## #####. ##.... ##.... ##....",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "S": ".##### ##.... ##.... .####. ....## ....## #####.",
    "T": "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    "U": "##..## ##..## ##..## ##..## ##..## ##..## .####.",
    "W": "##...## ##...## ##.#.## ####### ####### ###.### ##...##",
    "Z": "###### ....## ...##. ..##.. .##... ##.... ######",
    "!": "## ## ## ## ## .. ##",
}

_SMALL = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "E": "### #.. ##. #.. ###",
    "I": "### .#. .#. .#. ###",
    "L": "#.. #.. #.. #.. ###",
    "N": "#..# ##.# #.## #..# #..#",
    "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "2": "##. ..# .#. #.. ###",
    " ": ".",
}


def _set(glyphs: list[str], colours: tuple[Colour, ...], scale: int, gap: int) -> Canvas:
    letters = [Canvas.from_map(glyph, {"#": colours[0]}) for glyph in glyphs]
    width = sum(letter.width * scale + gap for letter in letters) - gap
    text = Canvas(width, letters[0].height * scale)
    left = 0
    for letter in letters:
        for x, y in letter.points():
            if letter.at(x, y) == colours[0]:
                colour = colours[y * len(colours) // letter.height]
                text.rect(left + x * scale, y * scale, scale, scale, colour)
        left += letter.width * scale + gap
    return text


def large(text: str, *colours: Colour, scale: int = 1, gap: int = 2) -> Canvas:
    """Several colours make bands from top to bottom."""
    return _set([_LARGE[letter] for letter in text], colours, scale, gap)


def small(text: str, colour: Colour) -> Canvas:
    return _set([_SMALL[letter] for letter in text], (colour,), 1, 1)
