"""Colours for the pixel maps of people.

In the maps, from light to dark: `S s z` skin, `H h` hair, `T t u` top, `P p q` trousers,
`B b` boots and belt, `A a` gloves and trim. `k` is ink and `w` is white.
"""

from palette import INK, WHITE, Colour, shift

Outfit = dict[str, Colour]


def dress(
    skin: Colour, hair: Colour, top: Colour, trousers: Colour, boots: Colour, trim: Colour
) -> Outfit:
    """Takes the lightest tone of each material."""
    materials = {"Ssz": skin, "Hh": hair, "Ttu": top, "Ppq": trousers, "Bb": boots, "Aa": trim}
    outfit = {"k": INK, "w": WHITE}
    for letters, colour in materials.items():
        outfit.update({letter: shift(colour, -i) for i, letter in enumerate(letters)})
    return outfit
