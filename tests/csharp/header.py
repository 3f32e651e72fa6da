"""Describes sortcore.h in the lines that programs/checks/Declarations.cs prints for the binding.

Names are in lower case, without prefixes and underscores, so that both languages agree on them.
"""

import re

from support import ROOT, new_folder, run

PATH = ROOT / "sortcore/capi/include/sortcore.h"
CODE = re.sub(r"/\*.*?\*/", "", PATH.read_text("utf-8"), flags=re.S)
# Each is a result, a name and the arguments.
FUNCTIONS = re.findall(r"^(\w.*) (sortcore_\w+)\(([^)]*)\);", CODE, re.M)
SCALARS = {"void": "Void", "bool": "Boolean", "float": "Single", "int32_t": "Int32",
           "int64_t": "Int64", "size_t": "UIntPtr", "sortcore_object": "ObjectHandle",
           "sortcore_result": "Int32"}


def plain(name: str) -> str:
    return name.lower().removeprefix("sortcore_").replace("_", "")


def functions() -> list[str]:
    def kind(declaration: str) -> str:
        return "pointer" if "*" in declaration else SCALARS[declaration.split()[0]]

    return [
        " ".join([name, kind(result), *map(kind, re.findall(r"[^,]+ [^,]+", arguments))])
        for result, name, arguments in FUNCTIONS
    ]


def values() -> list[str]:
    found = re.findall(r"(SORTCORE_\w+) = (\d+)", CODE)
    return [f"{plain(name)} {value}" for name, value in found]


def layout() -> list[str]:
    """Asks the C compiler for the size of each struct, and the offset and size of each field."""
    lines = ["#include <sortcore.h>", "#include <stdio.h>", "int main(void) {"]
    for struct, body in re.findall(r"struct (\w+) \{(.*?)\}", CODE, re.S):
        lines.append(f'printf("{plain(struct)} %zu\\n", sizeof({struct}));')
        for field in re.findall(r"(\w+)[\[,;]", body):
            lines.append(f'printf("{plain(struct)}.{plain(field)} %zu %zu\\n", '
                         f"offsetof({struct}, {field}), sizeof((({struct}*)0)->{field}));")
    program = new_folder() / "layout"
    run("gcc", "-I", PATH.parent, "-o", program, "-x", "c", "-", given="\n".join([*lines, "}"]))
    return run(program).splitlines()
