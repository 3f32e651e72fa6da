"""The terrace and its stairs, the bridge, the turret and the fountain."""

import math
from dataclasses import replace

from canvas import Canvas, noise
from courtyard import floors
from isometric import Face, Solid, box, masonry, plain
from model import Cylinder, Part, Prop, Rig
from palette import BLUE, BRICK, CLEAR, STONE, TEAL, WHITE, Colour, shift

TERRACE_HEIGHT = 32
_BRICKS = masonry(BRICK, 3, 4)


def _paved(face: Face, a: int, b: int) -> Colour:
    return floors.terracotta(a % 16, b % 16) if face == "top" else _BRICKS(face, a, b)


def _tread(face: Face, a: int, b: int) -> Colour:
    return STONE[3 if face == "top" else 1]


def _platform(reach: int) -> Part:
    solid, plot, top = Solid(), (-reach, -reach, reach, reach), TERRACE_HEIGHT
    solid.block(plot, 0, top, _BRICKS)
    solid.block(plot, 0, 6, masonry(STONE))
    solid.block(plot, top - 3, top, plain(STONE[3]))
    solid.block((3 - reach, 3 - reach, reach - 3, reach - 3), top, top, _paved)
    return solid.part(box(plot, top))


def _stairs() -> Part:
    solid = Solid()
    for step in range(8):
        plot, top = (-12, step * 6 - 24, 12, step * 6 - 18), TERRACE_HEIGHT - step * 4
        solid.block(plot, 0, top, _BRICKS)
        solid.block(plot, top - 4, top, _tread)
    return solid.part(solid.heightmap())


def _bridge() -> dict[str, Part]:
    span, headroom = 20, TERRACE_HEIGHT - 8
    reach, parts = span + 12, {}
    for name, u in (("far-pier", -reach), ("near-pier", span)):
        pier = Solid()
        pier.block((u, -8, u + 12, 8), 0, headroom, _BRICKS)
        pier.block((u, -8, u + 12, 8), 0, 6, masonry(STONE))
        parts[name] = pier.part(box((u, -8, u + 12, 8), headroom), seamless=range(8, headroom + 1))

    def arched(face: Face, a: int, b: int) -> Colour:
        # The haunches hang below the deck's shape, so they take nothing from the headroom.
        above = b - 13 - 11 * math.sqrt(max(0, 1 - ((a + 0.5) / span) ** 2))
        if face == "top" or b >= TERRACE_HEIGHT - 3:
            return plain(STONE[3])(face, a, b)
        if face == "right" or abs(a + 0.5) > span:
            return _BRICKS(face, a, b) if b >= headroom else CLEAR
        if above < 0:
            return CLEAR
        return STONE[1 if a % 5 == 0 else 3] if above < 4 else _BRICKS(face, a, b)

    deck, plot = Solid(), (-reach, -8, reach, 8)
    deck.block(plot, 13, TERRACE_HEIGHT, arched)
    deck.block((-reach, -6, reach, 5), TERRACE_HEIGHT, TERRACE_HEIGHT, _paved)
    return parts | {"deck": deck.part(box(plot, TERRACE_HEIGHT - headroom, headroom))}


def _fountain_frame(frame: int) -> Part:
    def water(face: Face, a: int, b: int) -> Colour:
        ripple = (math.hypot(a + 0.5, b + 0.5) - frame * 1.5) % 6
        return TEAL[4] if ripple < 1 and noise(a // 2, b // 2) < 0.7 else TEAL[2 + (ripple < 3)]

    solid = Solid()
    solid.drum(32, 0, 2, plain(STONE[2]))
    solid.drum(28, 2, 9, masonry(STONE, 3, 9))
    solid.drum(24, 9, 9, plain(TEAL[0]))
    solid.drum(22, 9, 9, water)
    for radius, base, top in ((6, 9, 12), (3, 12, 24), (8, 22, 24), (12, 24, 27)):
        solid.drum(radius, base, top, plain(STONE[3]))
    solid.drum(9, 27, 27, water)
    solid.drum(3, 27, 33, plain(STONE[3]))
    part = solid.part(Cylinder((-32, 0, -16), (64, 9, 32)))
    spray = 8
    art = Canvas(part.art.width, part.art.height + spray)
    art.paste(part.art, 0, spray)
    x0, y0 = part.origin[0], part.origin[1] + spray
    for reach, fall in ((-17, 0), (17, 0), (-9, 6), (9, 6)):
        for i in range(48):
            t = i / 47
            x, y = x0 + math.floor(reach * t), y0 - round(34 + 42 * t - (66 + fall) * t * t)
            art.dot(x, y, (WHITE, BLUE[4], shift(BLUE[4], -1), BLUE[4])[(i // 3 - frame) % 4])
    return replace(part, art=art, origin=(x0, y0))


def _fountain() -> Rig:
    frames = [_fountain_frame(frame) for frame in range(4)]
    part = replace(frames[0], frames=tuple(frame.art for frame in frames))
    return Rig(part, animation="flow", duration=140)


def props() -> dict[str, Prop]:
    return {
        "terrace": _platform(32),
        "turret": _platform(14),
        "stairs": _stairs(),
        "bridge": _bridge(),
        "fountain": _fountain(),
    }
