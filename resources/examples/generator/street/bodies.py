"""Pixel maps of torsos, arms and legs, facing right. `outfits.py` says what the letters mean."""

SINGLET = """
    .....zsssz....
    ..tTTzsSSsTt..
    .tTTTTsSSsTTt.
    tTTTTTTssTTTTt
    tTTTTTTTTTTTTt
    utTTTTTTtTTTTt
    utTTTTTTtTTTtt
    uuttTTttuttttu
    .uuttttttttuu.
    .uuttTTTTTtu..
    ..uttTTTTttu..
    ..uutttTtttu..
    ..uuuttttuuu..
    ..bbbbbbAAbb..
"""

WAISTCOAT = """
    ...TTzsssz.T..
    ..tTTTzsSSsTt.
    .tTTTTusSSSuTt
    tTTTTTuSSsSSut
    tTTTTTuSSsSSut
    utTTTtuSSsSSut
    utTTTtuzzszzut
    uuttTtusSsSsuu
    .uutttusszssu.
    .uutttusSsSu..
    ..utttusszsu..
    ..uuttusSsSu..
    ..uuuuuzsszu..
    ..bbbbbbAAbb..
"""

BELLY = """
    .....zzssssz......
    ..zsTTzsSSSsTTsz..
    .zsSTTsSSSSSTTSsz.
    zsSSTtSSSSsSTtSSs.
    zsSSTtSSSSsSTtSSs.
    zzsSTtSSSSsSTtSsz.
    .zzsTtzzzszzTtzz..
    .zssTtsSSSSSsTtSs.
    .zssTtSSSSSSSTtSSs
    .zssTtSSSSSSSTtSSs
    .zzsTtsSSSSzSTtSss
    ..zzTtssSSSSsTtsz.
    ..zzTtzzssssszTz..
    ..bbbbbbbbAAAbbb..
"""

NEAR_GUARD = """
    .sSSs........
    sSSSSs....AAa
    sSSSSs...AAAa
    zsSSSs...aAaa
    zsSSsz..sSaa.
    .zsSSs.sSSs..
    .zsSSSsSSSz..
    ..zsSSSSSz...
    ..zssSSsz....
    ...zzzzz.....
"""

FAR_GUARD = """
    .......AAa.
    ......AAAAa
    ......aAAaa
    sSs....aaa.
    sSSs...sSz.
    zsSSs.sSSz.
    .zsSSsSSsz.
    ..zssSSsz..
    ...zzssz...
"""

FIST = """
    .AAa.
    AAAAa
    aAAaa
    .aaa.
"""

PUNCH = """
    .sSSSs...........AAAa
    sSSSSSSssSSSSSsaAAAAa
    sSSSSSSSsSSSSSSaAAAaa
    zsSSsssszsssssza.aaa.
    .zzzzzzz.zzz.........
"""

CHAMBERED = """
    .....sSSs.
    ...ssSSSSs
    ..sSSSSSSs
    .sSSSssssz
    sSSszzzzz.
    sSSs...AAa
    zsSSSSaAAa
    .zssssaaaa
    ..zzzz....
"""

HANGING = """
    ..sSSs
    .sSSSS
    .sSSSs
    sSSSsz
    sSSsz.
    zsSz..
    sSSs..
    sSSSz.
    zsSSz.
    .zsSz.
    .aaaa.
    .sSSSs
    .zsSsz
    ..zzz.
"""

NEAR_RAISED = """
    .aAAa.....
    .aAAa.....
    zsSSs.....
    zSSSs.....
    zSSSSs....
    zSSSSs....
    zsSSsz....
    zsSSSSs...
    zsSSSSSs..
    .zsSSSSSs.
    .zsSSSSSSs
    ..zsSSSSSs
    ...zssSSSs
    ....zzsssz
"""

FAR_RAISED = """
    ....sSSs.
    ....sSSs.
    ....zssz.
    ....aAAa.
    ....aAAa.
    ....sSSsz
    ....sSSsz
    ...sSSSsz
    ...sSSSsz
    ...zsSssz
    ..sSSSSsz
    .sSSSSssz
    sSSSSSsz.
    sSSSssz..
    sSsszz...
    zzzz.....
"""

HAND = """
    .S.S.S.
    .SzSzSs
    .SzSzSs
    sSSSSSs
    sSSSSsz
    .sSSsz.
    .zsSsz.
"""

STANCE = """
    .......qpPPPppPPp.......
    ......qpPPPPppPPPp......
    ......qpPPPPpqpPPPp.....
    .....qpPPPPppqpPPPPp....
    .....qpPPPPpqqqpPPPPp...
    ....qpPPPPpq..qqpPPPPp..
    ....qpPPPppq...qqpPPPp..
    ...qpPPPppq.....qppPPPp.
    ...qpPPppq.......qpPPPp.
    ..qqpPppq........qpPPpp.
    ..qpppqq.........qppppq.
    .qpPPpq.........qqpPPq..
    .qpPPpq.........qpPPpq..
    .qpPpq..........qpPpq...
    qqppq...........qppqq...
    qqqqq...........qqqqq...
    bBBb............bBBb....
    bBBb............bBBBBb..
    bBBBBb..........bBBBBBBb
    bbbbbb..........bbbbbbbb
"""

UPRIGHT = """
    .......qpPPPppPPp.......
    .......qpPPPppPPPp......
    ......qpPPPPpqpPPp......
    ......qpPPPpqqpPPp......
    ......qpPPPpkqpPPPp.....
    ......qpPPPq.qpPPPp.....
    ......qpPPpq.qqpPPp.....
    ......qpPPpq..qpPPp.....
    ......qpPpq...qpPPp.....
    .....qqpppq...qpppq.....
    .....qpPPpq...qpPpq.....
    .....qpPPq....qpPpq.....
    .....qpPpq....qpPpq.....
    .....qpPpq....qpPpq.....
    .....qqppq....qqppq.....
    .....qqqqq....qqqqq.....
    .....bBBb.....bBBb......
    .....bBBb.....bBBBBb....
    .....bBBBBb...bBBBBBBb..
    .....bbbbbb...bbbbbbbb..
"""

KICK = """
    ...............................bB
    ..............................bBB
    .........................pPqbbBBB
    ....................ppPPPPPqBBBBb
    ...............ppPPPPpPPPppqBBbb.
    .......qpPPPpPPPPPPPPpppqqqqbb...
    .......qpPPPpPPPPPpppqqq.........
    .......qpPPPppppppqqq............
    .......qpPPPpqqqqq...............
    .......qpPPPpq...................
    .......qpPPPpq...................
    ........qpPPpq...................
    ........qpPPpq...................
    ........qpPPpq...................
    ........qqppq....................
    ........qpPpq....................
    .......qpPPpq....................
    .......qpPPq.....................
    .......qpPpq.....................
    ........qppq.....................
    ........bBBb.....................
    ........bBBb.....................
    ........bBBb.....................
    ........bBBBBb...................
    ........bbbbbbb..................
"""
