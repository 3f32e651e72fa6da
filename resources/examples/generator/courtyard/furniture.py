"""The long table, barrels, crates and braziers."""

from dataclasses import replace

from canvas import Canvas
from isometric import Face, Solid, box, plain, planks
from model import Cylinder, Part, Prop, Rig
from palette import GREEN, ORANGE, RED, SLATE, STONE, WHITE, WOOD, YELLOW, Colour, shift

_COLOURS = {
    "w": WHITE, "l": STONE[3], "R": RED[3], "r": RED[2], "G": GREEN[3], "Y": YELLOW[4],
    "y": YELLOW[3], "O": ORANGE[3], "o": ORANGE[2], "B": WOOD[4], "b": WOOD[3], "d": WOOD[2],
}
_DISHES = (
    "..RrG... .RrRrRr. dbbbbbdd .dbbbdd.",
    "ww.. yOyy yO.y yOyy Oo..",
    "...OOOo..w ..OYOOooww .lOOooool. wwwwwwwlll",
    ".BBBBb. BbBbBbd bbbbbdd",
    "...YYy ..YYyy YYyyOy yOyyyy",
)
_FLAMES = (
    "...o.... ...Oo... ..oOo.o. .oOyOoo. .oOYyOo. oOyYYyOo oOYwwYOo",
    ".....o.. .o..oO.. ...oOOo. ..oOyOo. .oOyYOo. oOyYYyOo oOYwYyOo",
    "..o..... ..Oo..o. .oOOo... .oOyOo.. oOyYyOo. oOYYYyOo oOyYwYOo",
)


def _table() -> Part:
    def cloth(face: Face, a: int, b: int) -> Colour:
        if face == "top":
            return STONE[4] if -6 <= b < 6 else RED[2]
        return shift(YELLOW[2] if b == 7 else RED[1], -(face == "right"))

    solid, plot = Solid(), (-40, -10, 40, 10)
    for u in (-38, -2, 34):
        for v in (-9, 5):
            solid.block((u, v, u + 4, v + 4), 0, 8, plain(WOOD[2]))
    solid.block(plot, 6, 11, cloth)
    for i, u in enumerate(range(-31, 40, 11)):
        solid.stand(Canvas.from_map(_DISHES[i % 5], _COLOURS).outlined(WOOD[0]), u + 2, 3, 11)
    return solid.part(box(plot, 11))


def _barrel() -> Part:
    def staves(face: Face, a: int, b: int) -> Colour:
        if face == "top":
            return WOOD[3 - (b % 3 == 0)]
        colour = SLATE[3] if b in (3, 4, 11, 12) else WOOD[2 - (a % 4 == 0)]
        return shift(colour, -(face == "right"))

    solid = Solid()
    for radius, base, top in ((7, 0, 3), (8, 3, 13), (7, 13, 15)):
        solid.drum(radius, base, top, staves)
    return solid.part(Cylinder((-8, 0, -4), (16, 15, 8)))


def _crate() -> Part:
    def boards(face: Face, a: int, b: int) -> Colour:
        if face == "top":
            return planks(WOOD)(face, a, b)
        braced = not -5 < a < 4 or not 1 < b < 10 or abs(a + 6 - b) < 2
        return plain(WOOD[3 if braced else 1])(face, a, b)

    solid, plot = Solid(), (-6, -6, 6, 6)
    solid.block(plot, 0, 12, boards)
    return solid.part(box(plot, 12))


def _brazier() -> Rig:
    frames = []
    for flame in _FLAMES:
        solid = Solid()
        for radius, base, top in ((5, 0, 2), (3, 2, 10), (5, 10, 12), (7, 12, 14)):
            solid.drum(radius, base, top, plain(SLATE[3]))
        solid.stand(Canvas.from_map(flame, _COLOURS).outlined(RED[2]), 2, 2, 15)
        frames.append(solid.part(Cylinder((-6, 0, -3), (12, 14, 6))))
    part = replace(frames[0], frames=tuple(frame.art for frame in frames))
    return Rig(part, animation="burn", duration=120)


def props() -> dict[str, Prop]:
    return {"table": _table(), "barrel": _barrel(), "crate": _crate(), "brazier": _brazier()}
