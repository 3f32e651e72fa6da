"""Cars, facing right. Each is a heightmap, with a side view and a plan projected onto it."""

from dataclasses import dataclass

from canvas import Canvas, area
from lettering import small
from model import Part, Prop, sculpted
from palette import BLUE, INK, ORANGE, RED, SLATE, STONE, TEAL, WHITE, YELLOW, Ramp

_LENGTH = 100
_DEPTH = 18
_TALLEST = 40
_BELT = 20
# The cabin is narrower than the body, which leaves a shoulder on each side.
_SHOULDER = 2


@dataclass(frozen=True)
class _Model:
    paint: Ramp
    roof: int
    # The x of the rear window's foot, the roof's two ends and the windscreen's foot.
    cabin: tuple[int, int, int, int]
    pillar: int

    def body(self, x: int) -> int:
        drop = sum(x < end for end in (1, 2, 5)) + sum(x > end for end in (84, 93, 96, 98))
        return _BELT - drop

    def outline(self, x: int) -> int:
        rear, start, end, front = self.cabin
        if not rear <= x <= front:
            return self.body(x)
        if start <= x <= end:
            return self.roof - (min(x - start, end - x) < 2)
        rise = (x - rear) / (start - rear) if x < start else (front - x) / (front - end)
        return _BELT + round(rise * (self.roof - _BELT - 1))


def _heights(model: _Model) -> list[list[int]]:
    rows = [[0] * _LENGTH for _ in range(_DEPTH)]
    for x, row in area(0, 0, _LENGTH, _DEPTH):
        inset = min(row, _DEPTH - 1 - row)
        if inset + min(x, _LENGTH - 1 - x) >= 2:
            rows[row][x] = model.outline(x) if inset >= _SHOULDER else model.body(x)
    return rows


def _wheel(c: Canvas, x: int) -> None:
    y = _TALLEST - 16
    c.shade(x - 1, y - 2, 18, 1, 1)
    c.ellipse(x - 2, y - 1, 20, 19, INK)
    c.ellipse(x, y + 1, 16, 15, SLATE[1])
    c.ellipse(x + 1, y + 2, 15, 14, SLATE[0])
    c.ellipse(x + 3, y + 3, 10, 10, STONE[1])
    c.ellipse(x + 3, y + 3, 9, 9, STONE[4])
    c.ellipse(x + 5, y + 5, 6, 6, STONE[0])
    c.ellipse(x + 6, y + 6, 4, 4, STONE[3])
    c.dot(x + 7, y + 7, WHITE)


def _side(model: _Model) -> Canvas:
    c = Canvas(_LENGTH, _TALLEST, model.paint[2])
    belt = _TALLEST - _BELT
    for row, tone in enumerate((2, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 0)):
        c.rect(0, belt + row, _LENGTH, 1, model.paint[tone])
    c.rect(0, belt + 15, _LENGTH, 5, SLATE[0])
    c.rect(0, belt + 15, _LENGTH, 2, INK)
    rear, _, _, front = model.cabin
    for x in range(rear, front):
        top = min(model.outline(x - 3), model.outline(x + 1)) - 2
        for y in range(_BELT, top):
            streak = (x - y) % 19 in (0, 1, 2, 5)
            glass = INK if y == top - 1 else TEAL[(y < _BELT + 4) + 2 * streak]
            c.dot(x, _TALLEST - 1 - y, model.paint[1] if abs(x - model.pillar) < 2 else glass)
    for x in (model.pillar, front - 2):
        c.shade(x, belt, 1, 14, -1)
    for x in (model.pillar + 3, model.pillar - 17):
        c.rect(x, belt + 2, 4, 1, WHITE)
        c.rect(x, belt + 3, 4, 1, model.paint[0])
    c.rect(0, belt + 4, 4, 4, RED[2])
    c.rect(0, belt + 4, 3, 2, RED[4])
    c.rect(_LENGTH - 6, belt + 4, 6, 5, model.paint[0])
    c.rect(_LENGTH - 5, belt + 4, 5, 3, WHITE)
    c.rect(_LENGTH - 5, belt + 7, 5, 1, ORANGE[3])
    for x in (-1, _LENGTH - 10):
        c.panel(x, belt + 10, 11, 5, STONE, 3)
    return c


def _plan(model: _Model) -> Canvas:
    c = Canvas(_LENGTH, _DEPTH, model.paint[3])
    rear, start, end, front = model.cabin
    c.rect(0, 0, _LENGTH, 2, model.paint[2])
    c.rect(0, _DEPTH - 1, _LENGTH, 1, model.paint[4])
    for left, right in ((4, rear - 2), (front + 3, _LENGTH - 4)):
        c.frame(left, 3, right - left, _DEPTH - 6, model.paint[2])
    c.rect(front + 6, 5, 12, 1, model.paint[4])
    for left, right in ((rear, start), (end + 1, front + 1)):
        for x, row in area(left, 3, right - left, _DEPTH - 6):
            streak = row in (6, 7, 10)
            c.dot(x, row, TEAL[4 if streak else 3 if x > end else 2])
        c.frame(left, 2, right - left, _DEPTH - 4, TEAL[0])
    c.rect(start, 2, end - start + 1, 2, model.paint[2])
    c.rect(start, _DEPTH - 3, end - start + 1, 1, model.paint[4])
    return c


def _assemble(rows: list[list[int]], side: Canvas, plan: Canvas) -> Part:
    for x in (13, 71):
        _wheel(side, x)
    return sculpted(rows, side, plan)


def _taxi() -> Part:
    model = _Model(YELLOW, 31, (17, 27, 60, 73), 45)
    rows, side, plan = _heights(model), _side(model), _plan(model)
    for x, y in area(6, _TALLEST - 15, 86, 4):
        side.dot(x, y, INK if (x // 2 + (y + 1) // 2) % 2 else WHITE)
    for x, row in area(33, 9, 21, 3):
        rows[row][x] = _TALLEST
        plan.dot(x, row, INK if row == 9 or x in (33, 53) else WHITE)
    side.rect(33, 0, 21, 9, INK)
    side.rect(34, 0, 19, 8, STONE[4])
    side.paste(small("TAXI", RED[1]), 36, 1)
    return _assemble(rows, side, plan)


def _coupe() -> Part:
    model = _Model(BLUE, 29, (12, 29, 58, 72), 41)
    side, plan = _side(model), _plan(model)
    side.rect(6, _TALLEST - 14, 86, 1, WHITE)
    rear, start, end, front = model.cabin
    for left, right in ((0, rear), (start, end + 1), (front + 1, _LENGTH)):
        for row in (6, 10):
            plan.rect(left, row, right - left, 2, WHITE)
    return _assemble(_heights(model), side, plan)


def props() -> dict[str, Prop]:
    return {"taxi": _taxi(), "coupe": _coupe()}
