"""What turns the street into a brawl: an enemy that falls, a gate, a spark and a shadow."""

from dataclasses import replace

from canvas import Canvas, area, oval
from model import Box, Heightmap, Part, Prop, Rig
from outfits import Outfit, dress
from palette import BLUE, CLEAR, INK, ORANGE, RED, SKIN, SLATE, STONE, WHITE, WOOD, YELLOW
from street import bodies, heads
from street.fighters import Piece, figure, guard

_SIZE = (64, 52)
_ORIGIN = (32, 47)
_GATE_WIDTH = 52
_GATE_HEIGHT = 34


def _cel(outfit: Outfit, pieces: list[Piece]) -> Canvas:
    c = Canvas(*_SIZE)
    if pieces:
        pose = figure(outfit, pieces, shadow=0)
        c.paste(pose.art, _ORIGIN[0] - pose.origin[0], _ORIGIN[1] - pose.origin[1])
    return c


def _on_his_back(outfit: Outfit, lift: int) -> Canvas:
    """A figure that is turned a quarter and foreshortened, with its head to the left."""
    pieces = [(bodies.UPRIGHT, -12, 20), (bodies.WAISTCOAT, -7, 34), (heads.CAP, -7, 43)]
    upright = figure(outfit, [*pieces, (bodies.HANGING, -4, 32)], shadow=0).art
    c = Canvas(*_SIZE)
    depth = upright.width * 2 // 3
    for x, y in area(0, 0, upright.height, depth):
        colour = upright.at((depth - 1 - y) * 3 // 2, x)
        c.dot(_ORIGIN[0] - upright.height // 2 + x, _ORIGIN[1] + 4 - lift - depth + y, colour)
    c.ink_edge()
    return c


def _animation(name: str, figures: list[Canvas], arms: list[Canvas]) -> Rig:
    parts = {
        "body": Part(figures[0], _ORIGIN, None, frames=tuple(figures)),
        "arm": Part(arms[0], _ORIGIN, None, follows="body", frames=tuple(arms)),
    }
    return Rig(parts, animation=name, duration=130)


def _enemy(outfit: Outfit) -> Rig:
    def standing(name: str, poses: list[list[Piece]]) -> Rig:
        """The last piece of each pose is the near arm, which is a part of its own."""
        figures = [_cel(outfit, pose[:-1]) for pose in poses]
        return _animation(name, figures, [_cel(outfit, pose[-1:]) for pose in poses])

    def lying(name: str, lifts: list[int]) -> Rig:
        figures = [_on_his_back(outfit, lift) for lift in lifts]
        rig = _animation(name, figures, [_cel(outfit, [])] * len(lifts))
        return replace(rig, shape=Box((-20, 0, -3), (40, 6, 10)))

    head, torso = heads.CAP, bodies.WAISTCOAT
    idle = standing("idle", [guard(head, torso, crouch, crouch) for crouch in (0, 1)])
    stride = (bodies.UPRIGHT, bodies.PASSING, bodies.STANCE)
    pushing = [[*guard(head, torso, n)[1:-1], (bodies.PUNCH, -2 - n, 29 - n)] for n in (0, 1)]
    assert not isinstance(idle.parts, Part)
    body = replace(idle.parts["body"], shape=Box((-6, 0, -2), (12, 42, 4)))
    return replace(
        idle,
        parts=idle.parts | {"body": body},
        duration=260,
        role="character",
        still_sockets={"feet": (0, 0, 0)},
        properties={"enemy": True},
        moves=[
            standing("walk", [guard(head, torso, legs=legs) for legs in stride]),
            standing("grappled", pushing),
            lying("thrown", [0]),
            replace(lying("down", [7, 0, 2, 0]), once=True, duration=70, last_duration=1800),
        ],
    )


def _leaf(width: int, depth: int) -> Canvas:
    """The gate from its hinge, which is on the left. Its other end is `depth` nearer."""
    c = Canvas(_GATE_WIDTH + 2, _GATE_HEIGHT + 2 + 21)
    for x in range(width):
        top = 1 + depth * x // width
        is_bar = x * 8 // width != (x + 1) * 8 // width or x < 2 or width < 20
        for y in range(_GATE_HEIGHT):
            if y in (2, 3, _GATE_HEIGHT - 5, _GATE_HEIGHT - 4):
                c.dot(x + 1, top + y, RED[3 - y % 2])
            elif is_bar:
                c.dot(x + 1, top + y, STONE[3 if x % 2 else 1])
    outlined = Canvas(c.width, c.height)
    outlined.paste(c.outlined(), -1, -1)
    return outlined


def _gate() -> Rig:
    origin = (_GATE_WIDTH // 2 + 1, _GATE_HEIGHT)
    swing = [_leaf(_GATE_WIDTH, 0), _leaf(42, 10), _leaf(26, 16), _leaf(10, 20)]
    rows = [[0] * _GATE_WIDTH for _ in range(44)]
    for x in range(10):
        for row in range(21 + 2 * x, 24 + 2 * x):
            rows[row][x] = _GATE_HEIGHT - 2

    def moving(name: str, frames: list[Canvas]) -> Rig:
        leaf = Part(frames[0], origin, None, frames=tuple(frames))
        return Rig({"leaf": leaf}, animation=name, duration=60, once=True)

    closed = Box((-_GATE_WIDTH // 2, 0, -1), (_GATE_WIDTH, _GATE_HEIGHT - 2, 2))
    return Rig(
        {"leaf": Part(swing[0], origin, closed)},
        properties={"door": True},
        moves=[
            replace(moving("open", swing[1:]), shape=Heightmap(rows)),
            moving("close", swing[-2::-1]),
        ],
    )


def _spark() -> Rig:
    frames = []
    for reach, colour in ((3, WHITE), (2, YELLOW[4]), (1, ORANGE[3])):
        c = Canvas(7, 7)
        c.line(3 - reach, 3, 3 + reach, 3, colour)
        c.line(3, 3 - reach, 3, 3 + reach, colour)
        frames.append(c)
    part = Part(frames[0], (3, 3), None, frames=tuple(frames))
    return Rig(part, role="effect", animation="fade", duration=90, once=True)


def _shadow() -> Rig:
    c = Canvas(28, 6, CLEAR)
    for x, y in oval(0, 0, c.width, c.height):
        c.dot(x, y, (INK[0], INK[1], INK[2], 128))
    return Rig(Part(c, (14, 3), Box((-14, 0, -3), (28, 0, 6))), role="shadow")


def props() -> dict[str, Prop]:
    outfit = dress(SKIN[3], SLATE[2], BLUE[3], WOOD[3], SLATE[1], RED[3])
    return {"enemy": _enemy(outfit), "gate": _gate(), "spark": _spark(), "shadow": _shadow()}
