"""The one palette. Ramps run from dark to light and lean towards violet in the shade, for dusk."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def _ramp(codes: str) -> Ramp:
    return tuple((int(c[:2], 16), int(c[2:4], 16), int(c[4:], 16), 255) for c in codes.split())


CLEAR: Colour = (0, 0, 0, 0)
INK, WHITE = _ramp("171122 fffaf0")

SLATE = _ramp("29253c 3a3750 474460 5c5975 7b7893")
STONE = _ramp("5f566e 857a8a a69aa0 c7bab4 ebdfcd")
BRICK = _ramp("45202f 6a2e38 8e413e b05a48 d58660")
RED = _ramp("5c1530 96203a d03440 f0604f ff9c7d")
ORANGE = _ramp("702a24 b04520 e86e24 ff9a42 ffc47a")
YELLOW = _ramp("7a4423 bf7420 eea825 ffd23e fff3a0")
WOOD = _ramp("41272a 6b3f2e 98623a c48d4f e6bc78")
GREEN = _ramp("14343a 1c5a48 2f8a55 62ba5c b0e27c")
TEAL = _ramp("16304a 1d546b 2a808c 4db4b0 a5ecdc")
BLUE = _ramp("1c2050 283c87 3863c2 5c97e8 b0d8ff")
VIOLET = _ramp("261a42 3d2762 5d3784 86499c b56fbc")
PINK = _ramp("6e2460 a83678 e0508e ff84b0 ffc6dc")
SKIN = _ramp("5e3030 9c5a44 d48a60 f5b888 ffdcb4")

_RAMPS = (SLATE, STONE, BRICK, RED, ORANGE, YELLOW, WOOD, GREEN, TEAL, BLUE, VIOLET, PINK, SKIN)
_PLACES = {colour: (ramp, i) for ramp in _RAMPS for i, colour in enumerate(ramp)}
_PLACES[WHITE] = (STONE + (WHITE,), len(STONE))


def shift(colour: Colour, steps: int) -> Colour:
    """Moves a colour along its ramp, so that light and shadow never leave the palette."""
    if colour not in _PLACES:
        return colour
    ramp, index = _PLACES[colour]
    if index + steps < 0:
        return SLATE[2] if ramp is STONE else INK
    return ramp[min(index + steps, len(ramp) - 1)]
