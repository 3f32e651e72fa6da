"""Puts the people together from heads and body parts, and dresses them."""

from dataclasses import replace

from canvas import Canvas
from model import Box, Part, Prop, Rig, boxed
from outfits import Outfit, dress
from palette import (
    BLUE, BRICK, CLEAR, GREEN, ORANGE, PINK, RED, SKIN, SLATE, STONE, TEAL, VIOLET, WHITE,
    WOOD, YELLOW,
)
from street import bodies, heads

# A map, with the x of its left edge and the y of its top, from between the feet.
Piece = tuple[str, int, int]

_DEPTH = 4
# The middle of the leading fist of a fighter on guard.
GRIP = (13, 30, 0)
_HERO = dress(SKIN[3], YELLOW[3], WHITE, BLUE[3], RED[2], RED[3])


def figure(outfit: Outfit, pieces: list[Piece], height: int = 42, shadow: int = 30) -> Part:
    c = Canvas(64, 64)
    middle, sole = 32, 63
    c.shadow(middle - shadow // 2, sole - 5, shadow, 6)
    for rows, x, y in pieces:
        piece = Canvas.from_map(rows, outfit)
        c.paste(piece.outlined(), middle + x - 1, sole - y - 1)
    art, left, top = c.trimmed()
    origin = (middle - left, sole + 1 - _DEPTH // 2 - top)
    # Only the torso is solid. Arms and legs reach beyond it, as they do in a game.
    return Part(art, origin, Box((-6, 0, -_DEPTH // 2), (12, height, _DEPTH)))


def guard(
    head: str, torso: str, crouch: int = 0, drop: int = 0, legs: str = bodies.STANCE
) -> list[Piece]:
    """`crouch` lowers the head and the torso, and `drop` the arms."""
    return [
        (bodies.FAR_GUARD, 5, 34 - drop),
        (legs, -12, 20),
        (torso, -7, 34 - crouch),
        (head, -6, 33 - crouch + len(head.split())),
        (bodies.NEAR_GUARD, -8, 32 - drop),
    ]


def punch(head: str, torso: str) -> list[Piece]:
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


def _move(outfit: Outfit, name: str, legs: list[str], lifting: bool = False) -> Rig:
    """An animation of the hero, with a frame for each pair of legs."""
    width, height, origin = 46, 54, (18, 51)
    # The hand that is drawn over what he holds, from the origin, and where he holds it.
    left, top, grip = (-13, -50, (-1, 47, 0)) if lifting else (10, -34, GRIP)
    figures, fists = [], []
    for pair in legs:
        pieces = guard(heads.HEADBAND, bodies.SINGLET, legs=pair)
        if lifting:
            pieces = [(bodies.FAR_RAISED, 3, 49), *pieces[1:-1], (bodies.NEAR_RAISED, -13, 46)]
        elif name in ("hit", "grapple"):
            pieces = punch(heads.HEADBAND, bodies.SINGLET)
        pose = figure(outfit, pieces, shadow=0)
        figures.append(Canvas(width, height))
        figures[-1].paste(pose.art, origin[0] - pose.origin[0], origin[1] - pose.origin[1])
        fists.append(Canvas(7, 6))
        for x, y in fists[-1].points():
            fists[-1].dot(x, y, figures[-1].at(origin[0] + left + x, origin[1] + top + y))
    parts = {
        "body": Part(figures[0], origin, None, frames=tuple(figures)),
        "hand": Part(fists[0], (-left, -top), None, frames=tuple(fists)),
    }
    return Rig(parts, sockets={"grip": [grip] * len(legs)}, animation=name, duration=110)


def _hero(outfit: Outfit, shadow: int) -> Rig:
    beats = ((0, 0), (1, 0), (1, 2), (0, 1))
    poses = [
        figure(outfit, guard(heads.HEADBAND, bodies.SINGLET, *beat), shadow=shadow) for beat in beats
    ]
    still = poses[0]
    fist = Canvas.from_map(bodies.FIST, outfit).outlined()
    figures, fists = [], []
    for pose, (_, drop) in zip(poses, beats):
        figures.append(Canvas(still.art.width, still.art.height))
        figures[-1].paste(pose.art, 0, still.origin[1] - pose.origin[1])
        # The fist is cut from the figure, so the two agree where nothing is held between them.
        fists.append(Canvas(fist.width, fist.height + 2))
        left, top = still.origin[0] + 10, still.origin[1] - 34 + drop
        for x, y in fist.points():
            if fist.at(x, y) != CLEAR:
                fists[-1].dot(x, y + drop, figures[-1].at(left + x, top + y))
    hand = Part(fists[0], (-10, 34), None, follows="body", frames=tuple(fists))
    stride = [bodies.UPRIGHT, bodies.PASSING, bodies.STANCE]
    return Rig(
        {"body": replace(still, frames=tuple(figures)), "hand": hand},
        sockets={"grip": [(GRIP[0], GRIP[1] - drop, GRIP[2]) for _, drop in beats]},
        # In a grapple the other's body is behind his, and the other's arm lies over it.
        still_sockets={"feet": (0, 0, 0), "grapple": (15, 0, 0), "grapple-arm": (0, 0, 0)},
        takes={"grapple-arm": ("grapple", "arm")},
        order=("feet", "grapple", "body", "grapple-arm", "grip", "hand"),
        role="character",
        animation="idle",
        duration=180,
        moves=[
            _move(outfit, "walk", stride),
            _move(outfit, "jump", [bodies.TUCKED]),
            _move(outfit, "carry", [bodies.STANCE], lifting=True),
            _move(outfit, "carry-walk", stride, lifting=True),
            replace(_move(outfit, "hit", [bodies.STANCE]), once=True, duration=200),
            _move(outfit, "grapple", [bodies.STANCE]),
        ],
    )


def hero_with_painted_shadow() -> Part:
    """The hero as one still picture, for levels that have no shadow props."""
    parts = _hero(_HERO, shadow=30).parts
    assert not isinstance(parts, Part)
    return parts["body"]


def _punk(outfit: Outfit) -> Rig:
    # He is one part, so what he holds goes behind him for his fist to show.
    body = figure(outfit, guard(heads.MOHAWK, bodies.WAISTCOAT))
    return Rig(body, sockets={"grip": [GRIP]}, order=("grip", "body"), role="character")


def _character(body: Part) -> Rig:
    return Rig(body, role="character")


def _pipe() -> Part:
    c = Canvas(11, 24)
    for y in range(c.height):
        left = 1 + (c.height - 1 - y) // 4
        collar = y in (1, 2, 3)
        for x, tone in enumerate((3, 4, 3, 2, 1) if collar else (4, 2, 1)):
            c.dot(left + x - collar, y, STONE[tone])
    return Part(c.outlined(), (4, 19), Box((-3, -6, -1), (10, 24, 2)))


def props() -> dict[str, Prop]:
    brute = dress(SKIN[3], ORANGE[2], RED[2], GREEN[3], WOOD[2], SLATE[3])
    kicker = dress(SKIN[4], BRICK[3], RED[3], RED[3], WHITE, YELLOW[3])
    punk = dress(SKIN[3], GREEN[4], PINK[2], SLATE[4], WOOD[2], YELLOW[3])
    boxer = dress(SKIN[2], SLATE[1], YELLOW[3], TEAL[3], WHITE, RED[3])
    thug = dress(SKIN[3], WOOD[1], ORANGE[3], VIOLET[3], SLATE[2], BLUE[2])
    merchant = dress(SKIN[2], WHITE, VIOLET[4], STONE[4], WOOD[2], YELLOW[3])
    return {
        "hero": _hero(_HERO, shadow=0),
        "carrier": _character(figure(brute, _lift(), height=48)),
        "kicker": _character(figure(kicker, _kick(), shadow=14)),
        "punk": _punk(punk),
        "pipe": _pipe(),
        "boxer": _character(figure(boxer, punch(heads.CAP, bodies.SINGLET))),
        "thug": _character(figure(thug, _idle(heads.CAP, bodies.WAISTCOAT), shadow=22)),
        "merchant": _character(figure(merchant, _idle(heads.ELDER, bodies.SINGLET), shadow=22)),
        "barrel": _barrel(),
        "hand": _hand(brute),
    }
