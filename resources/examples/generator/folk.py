"""The small people of the courtyard and the garden. `outfits.py` says what the letters mean."""

from canvas import Canvas
from model import Box, Part
from outfits import Outfit, dress
from palette import BLUE, GREEN, ORANGE, PINK, RED, SKIN, SLATE, STONE, TEAL, WHITE, WOOD, YELLOW

# The middle of the leading hand.
GRIP = (6, 8, 0)

_HELMET = """
    ...AAAa..... ..AAaAAa.... .Aa.HHHh.... .a.HwwHHh... ..HwHHHHHh.. ..HHHHHHHHh.
    ..hHHkkkkkk. ..hHHkSkSkh. ..hhHHHkHHh. ...hhhHkHh..
"""
_HAIR = """
    ....HHHH.H.. ..HHHHHHHH.. .hHHHHHHHHH. .hHHHhHHhHH. .hhHsSSSSSh. .hhsSkSSkS..
    .hsSSkSSkS.. ..zsSSSSSS.. ...zsSSzs...
"""
_TRESSES = """
    ...HHHHHH... ..HAAHHHHH.. .hHAaHHHHHH. .hHHHHhSHHH. .hHHsSSSSSH. hHHsSkSSkSh.
    hHhsSkSSkSh. hHhsSSSSSSh. hhhhzsSashh.
"""
_STRAW_HAT = """
    ....AAAa.... ...AAAAAa... ...bbbbbb... AAAAAAAAAAaa .aaaaaaaaaa. ..hzzzzzzz..
    ..hsSkSSkS.. ..hsSSSSSS.. ..hHHHzzHH.. ....HHHHH...
"""
_TOQUE = """
    ..AAAAAAAa.. .AAAAAAAAAa. .AAaAAaAAaa. ..aAAAAAAa.. ..aaaaaaaa.. ..hsSSSSSS..
    ..hsSkSSkS.. ..sSSkSSkS.. ..zsShhhhS.. ...zsSSSs...
"""
_TUNIC = """
    ...tTTssTt.... ..TTTTTTTTt... .TTuTTTTTTut.. .TtuTTTTTtuTt. .ttutTTTttutSS .SSbbbBBbb..ss
    .ssutTTTtt.... ...pPPpPPp.... ...pPpqpPp.... ...qpq.qpq.... ...BBb.BBb.... ...bbb.bbbb...
"""
_ARMOUR = """
    .HHhTTTTThHh.. HwHhTTwTThHh.. hHhuTwwwTuhh.. .HhuTTwTTuHHh. .HhutTwTtuhhHH .HHbbbBBbb..hh
    .hhutTTTtt.... ...utTuTtu.... ...HHh.HHh.... ...hHh.hHh.... ...HHh.HHh.... ...hhh.hhhh...
"""
_GOWN = """
    ...tTsSSTt.... ..TTTTTTTTt... .TTuTTTTTTut.. .ttutTTTTtuTt. .SsuAAAAAau.SS .SStTPPPPTt.ss
    ..tTTPPPPTt... ..tTTPPPPTTt.. .utTTPPPpTTt.. .utTtppppTttu. .uuttttttttuu. ....bb..bb....
"""

_STEEL = STONE[3]
_CAST: dict[str, tuple[str, str, Outfit]] = {
    "knight": (_HELMET, _ARMOUR, dress(SKIN[3], _STEEL, BLUE[3], _STEEL, WOOD[2], RED[3])),
    "guard": (_HELMET, _ARMOUR, dress(SKIN[3], _STEEL, RED[2], _STEEL, WOOD[2], YELLOW[3])),
    "lady": (_TRESSES, _GOWN, dress(SKIN[4], YELLOW[3], PINK[2], PINK[4], WOOD[2], TEAL[3])),
    "cook": (_TOQUE, _TUNIC, dress(SKIN[3], WOOD[1], WHITE, SLATE[4], RED[2], WHITE)),
    "page": (_HAIR, _TUNIC, dress(SKIN[3], ORANGE[2], GREEN[3], WOOD[3], WOOD[2], WHITE)),
    "farmer": (_STRAW_HAT, _TUNIC, dress(SKIN[3], WHITE, RED[3], BLUE[3], WOOD[2], YELLOW[3])),
    "baker": (_TRESSES, _GOWN, dress(SKIN[2], WOOD[1], BLUE[3], WHITE, WOOD[2], RED[3])),
    "angler": (_HAIR, _TUNIC, dress(SKIN[3], WOOD[2], YELLOW[3], TEAL[2], WOOD[2], WHITE)),
    "child": (_HAIR, _TUNIC, dress(SKIN[4], ORANGE[2], PINK[3], BLUE[2], WOOD[2], WHITE)),
}


def person(name: str) -> Part:
    head, body, outfit = _CAST[name]
    top = Canvas.from_map(head, outfit)
    figure = Canvas(14, top.height + 12)
    figure.paste(Canvas.from_map(body, outfit), 0, top.height)
    figure.paste(top, 0, 0)
    art = Canvas(16, figure.height + 3)
    art.paste(figure.outlined(), 0, 0)
    art.shadow(0, art.height - 5, 15, 5)
    return Part(art, (7, art.height - 3), Box((-4, 0, -2), (8, figure.height - 2, 4)))
