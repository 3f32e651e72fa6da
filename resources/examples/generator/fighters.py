"""Puts the people together from heads and body parts, and dresses them.

In the maps, from light to dark: `S s z` skin, `H h` hair, `T t u` top, `P p q` trousers,
`B b` boots and belt, `A a` gloves and trim. `k` is ink and `w` is white.
"""

import bodies
import heads
from canvas import Canvas, oval
from model import Box, Part, Prop, boxed
from palette import (
    BLUE, BRICK, GREEN, INK, ORANGE, PINK, RED, SKIN, SLATE, STONE, TEAL, VIOLET, WHITE, WOOD,
    YELLOW, Colour, shift,
)

Outfit = dict[str, Colour]
# A map, with the x of its left edge and the y of its top, from between the feet.
Piece = tuple[str, int, int]

_DEPTH = 4


def _outfit(
    skin: Colour, hair: Colour, top: Colour, trousers: Colour, boots: Colour, trim: Colour
) -> Outfit:
    """Takes the lightest tone of each material."""
    materials = {"Ssz": skin, "Hh": hair, "Ttu": top, "Ppq": trousers, "Bb": boots, "Aa": trim}
    outfit = {"k": INK, "w": WHITE}
    for letters, colour in materials.items():
        outfit.update({letter: shift(colour, -i) for i, letter in enumerate(letters)})
    return outfit


def _figure(outfit: Outfit, pieces: list[Piece], height: int = 42, shadow: int = 30) -> Part:
    c = Canvas(64, 64)
    middle, sole = 32, 63
    # A chequered shadow needs no blending, so the art stays either opaque or clear.
    for x, y in oval(middle - shadow // 2, sole - 5, shadow, 6):
        if (x + y) % 2:
            c.dot(x, y, INK)
    for rows, x, y in pieces:
        piece = Canvas.from_map(rows, outfit)
        c.paste(piece.outlined(), middle + x - 1, sole - y - 1)
    art, left, top = c.trimmed()
    origin = (middle - left, sole + 1 - _DEPTH // 2 - top)
    # Only the torso is solid. Arms and legs reach beyond it, as they do in a game.
    return Part(art, origin, Box((-6, 0, -_DEPTH // 2), (12, height, _DEPTH)))


def _guard(head: str, torso: str) -> list[Piece]:
    return [
        (bodies.FAR_GUARD, 5, 34),
        (bodies.STANCE, -12, 20),
        (torso, -7, 34),
        (head, -6, 33 + len(head.split())),
        (bodies.NEAR_GUARD, -8, 32),
    ]


def _punch(head: str, torso: str) -> list[Piece]:
    return [
        (bodies.PUNCH, 4, 33),
        (bodies.STANCE, -12, 20),
        (torso, -6, 34),
        (head, -4, 33 + len(head.split())),
        (bodies.CHAMBERED, -11, 32),
    ]


def _idle(head: str, torso: str) -> list[Piece]:
    return [
        (bodies.HANGING, 4, 31),
        (bodies.UPRIGHT, -12, 20),
        (torso, -7, 34),
        (head, -7, 43),
        (bodies.HANGING, -10, 32),
    ]


def _kick() -> list[Piece]:
    return [
        (bodies.FAR_GUARD, 2, 37),
        (bodies.KICK, -11, 25),
        (bodies.SINGLET, -7, 34),
        (heads.PONYTAIL, -9, 43),
        (bodies.CHAMBERED, -12, 32),
    ]


def _lift() -> list[Piece]:
    return [
        (bodies.FAR_RAISED, 6, 46),
        (bodies.STANCE, -12, 20),
        (bodies.BELLY, -9, 34),
        (heads.BEARD, -7, 43),
        (bodies.NEAR_RAISED, -14, 42),
    ]


def _barrel() -> Part:
    c = Canvas(34, 20)
    for x in range(c.width):
        edge = min(x, c.width - 1 - x)
        inset = sum(edge < limit for limit in (1, 4, 9))
        span = c.height - 2 * inset
        for y in range(span):
            tone = (2, 3, 4, 3, 3, 2, 2, 2, 1, 1)[y * 10 // span]
            if edge in (3, 4, 10, 11):
                colour = STONE[tone - (edge in (4, 11))]
            else:
                colour = WOOD[tone - (y * 5 // span != (y + 1) * 5 // span)]
            c.dot(x, inset + y, colour)
    c.ink_edge()
    return boxed(c, 8)


def _hand(outfit: Outfit) -> Part:
    # The palm is under the barrel and the fingers reach over its front. By their shapes the barrel
    # would hide them, and that is what the pin is for.
    art = Canvas.from_map(bodies.HAND, outfit).outlined()
    return Part(art, (4, art.height - 1), Box((-3, 0, -2), (6, 6, 4)))


def props() -> dict[str, Prop]:
    hero = _outfit(SKIN[3], YELLOW[3], WHITE, BLUE[3], RED[2], RED[3])
    brute = _outfit(SKIN[3], ORANGE[2], RED[2], GREEN[3], WOOD[2], SLATE[3])
    kicker = _outfit(SKIN[4], BRICK[3], RED[3], RED[3], WHITE, YELLOW[3])
    punk = _outfit(SKIN[3], GREEN[4], PINK[2], SLATE[4], WOOD[2], YELLOW[3])
    boxer = _outfit(SKIN[2], SLATE[1], YELLOW[3], TEAL[3], WHITE, RED[3])
    thug = _outfit(SKIN[3], WOOD[1], ORANGE[3], VIOLET[3], SLATE[2], BLUE[2])
    merchant = _outfit(SKIN[2], WHITE, VIOLET[4], STONE[4], WOOD[2], YELLOW[3])
    return {
        "hero": _figure(hero, _guard(heads.HEADBAND, bodies.SINGLET)),
        "carrier": _figure(brute, _lift(), height=48),
        "kicker": _figure(kicker, _kick(), shadow=14),
        "punk": _figure(punk, _guard(heads.MOHAWK, bodies.WAISTCOAT)),
        "boxer": _figure(boxer, _punch(heads.CAP, bodies.SINGLET)),
        "thug": _figure(thug, _idle(heads.CAP, bodies.WAISTCOAT), shadow=22),
        "merchant": _figure(merchant, _idle(heads.ELDER, bodies.SINGLET), shadow=22),
        "barrel": _barrel(),
        "hand": _hand(brute),
    }
