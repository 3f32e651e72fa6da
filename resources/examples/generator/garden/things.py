"""Crops, animals, tools and other small props of the garden."""

from canvas import Canvas
from model import Box, Part, Prop, Rig, boxed
from palette import GREEN, INK, ORANGE, PINK, RED, SLATE, STONE, WHITE, WOOD, YELLOW

_COLOURS = {
    "k": INK, "w": WHITE, "L": STONE[4], "l": STONE[3], "m": STONE[2], "n": STONE[1],
    "s": SLATE[2], "F": GREEN[4], "G": GREEN[3], "g": GREEN[2], "Y": YELLOW[3], "y": YELLOW[2],
    "O": ORANGE[3], "o": ORANGE[2], "r": ORANGE[1], "B": WOOD[3], "b": WOOD[2], "d": WOOD[1],
    "P": PINK[3],
}

_CABBAGE = "..GFFG... .GFFFFGg. GgFFGFGgg GGgFFGgGg gGGgggGGg .ggGGGgg."
_PUMPKIN = "....gG.... ..OOgOoo.. .OYoOOoOr. OOOoOOoOor OOoOOOoorr oOoOOooorr .oroooror."
_ROCK = "...LLll.... .LLLllllm.. .Lllllmlmm. Lllllmmmmmn llmlmmmmnnn mmmmmmnnnnn .nnnnnnnnn."
_DUCK = "......ww... .....wwkwOO .....wwww.. w....lww... wwwwwwwww.. lwwlllwww.. .lwwwwwl..."
_LILY = "...PwP... .GGPYPGg. GFGGPGGgg GGGGg.... .gGGGggg."
_SHEEP = """
    ...wwLwwLw...... .wwwwwwwwwwLww.. wwwLwwwLwwswwwws wwwwwwwwwwLssss. LwwwwLwwwwLswsw.
    LLwwwwwwLwLssss. lLLwLLwwLLllss.. .llLLlLLllll.... ..ss.....ss..... ..ss.....ss.....
"""
_CHEST = """
    .yBBBBBBBBBBy. YyBBBBBBBBBBYy YybbbbbbbbbbYy YyBBBBBBBBBBYy YybbbbbbbbbbYy yydddYYYYdddyy
    kkkkkYkkykkkkk YybbbYYkybbbYy YybbbbyybbbbYy YyddddddddddYy yyddddddddddyy
"""
_SIGN = """
    BBBBBBBBBBBb.. BddBdBddBdBBb. BBBBBBBBBBBBBb BdBddBdddBBbb. bbbbbbbbbbbb.. .....dd.......
    .....Bb....... .....Bb....... .....Bb....... .....Bb....... .....bd.......
"""
_PITCHFORK = "L.L.l " * 4 + "Lllmm " + "..B.. " * 20


def _mapped(rows: str) -> Canvas:
    return Canvas.from_map(rows, _COLOURS).outlined()


def _rod() -> Part:
    cane = Canvas(16, 12)
    cane.line(0, 11, 15, 0, WOOD[4])
    c = Canvas(20, 40)
    c.paste(cane.outlined(), 0, 0)
    c.line(17, 2, 17, 35, WHITE)
    c.rect(16, 35, 3, 2, RED[2])
    c.rect(16, 37, 3, 1, WHITE)
    return Part(c, (3, 11), Box((-2, -2, 0), (17, 12, 0)))


def props() -> dict[str, Prop]:
    lily = Canvas.from_map(_LILY, _COLOURS).outlined(GREEN[0])
    return {
        "cabbage": boxed(_mapped(_CABBAGE), 4),
        "pumpkin": boxed(_mapped(_PUMPKIN), 4),
        "rock": boxed(_mapped(_ROCK), 4),
        "duck": boxed(_mapped(_DUCK), 4),
        "sheep": boxed(_mapped(_SHEEP), 4),
        "lily": boxed(lily, lily.height),
        "chest": Rig(boxed(_mapped(_CHEST), 6), properties={"locked": False, "gold": 0}),
        "sign": Rig(boxed(_mapped(_SIGN), 2), properties={"text": ""}),
        "pitchfork": Part(_mapped(_PITCHFORK), (3, 19), Box((-2, -7, 0), (5, 25, 0))),
        "rod": _rod(),
    }
