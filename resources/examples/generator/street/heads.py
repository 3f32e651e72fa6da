"""Pixel maps of heads, facing right. `outfits.py` says what the letters mean."""

HEADBAND = """
    .....H..HH.H..
    ....HHHHHHHHH.
    ...hHHHHHHHHHH
    ...hhHhHHhHhh.
    .AAaAAAAAAAAA.
    Aa.hhhsShhSSh.
    a.AhszsSwkSSk.
    ..ahzsSSSSSSSS
    ....hzsSSSzzs.
    ......zsSSSSs.
"""

MOHAWK = """
    ....H.H.H.....
    ...hHHHHHH.H..
    ..hHHHHHHHH...
    ...hhhhHHHh...
    ...hzsSShhSs..
    ...zsSSSSSSSs.
    ...zsskkkkkkkk
    ...zSzsSkwkSkw
    ...zAsSSSSSSS.
    ....zzsSSwwws.
    ......zsSSSs..
"""

BEARD = """
    ..............
    ......sSSSs...
    ....zsSSwSSs..
    ...zsSSSSSSSs.
    ...zssShhhSShh
    ...zSzsSwkSSk.
    ...zszhSSSSSSs
    ....hhhhHHHHH.
    ....hhHHHkwwh.
    .....hhHHHHHh.
    .......hhHHh..
"""

PONYTAIL = """
    ..HH..........
    .HHHHA.HHHH...
    HHhhAHHHHHHHH.
    Hh..hHHHHHHHHH
    Hh..hHHhHShHSh
    Hh..hhhSSkSSk.
    hH..hhsSwkSSk.
    .hH.hhsSSSSSSS
    ..h..hzsSSSaS.
    .......zsSSs..
"""

CAP = """
    ...............
    .....aAAAAA....
    ....aAAAAwwA...
    ...aaAAAAAAA...
    ...aaaaaAAAAAAA
    ...hhhzzzzzzz..
    ...hSzsSwkSSk..
    ...hzsSSSSSSSS.
    ....zzsSSSzzs..
    ......zsSSSSs..
"""

ELDER = """
    ..............
    ......sSSSs...
    ....HsSSSSSs..
    ...HHsSSSSSSs.
    ...hHHsSHHSSH.
    ...hSzsSSkSSk.
    ...hzsSSSSSsSs
    ....hzsSHHHHH.
    .....zsHHzzHH.
    ......zshHHh..
    .........HH...
"""
