"""JSON text in the editor's canonical form: on one line, except for what is marked as `Lines`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Record = dict[str, object]


@dataclass(frozen=True)
class Lines:
    """An array or an object with each item on a line of its own."""

    items: Sequence[object] | Mapping[str, object]


def stated(**members: object) -> Record:
    """The members that are not empty or false, which the editor leaves out."""
    return {key: value for key, value in members.items() if value}


def text(value: object) -> str:
    inner = value.items if isinstance(value, Lines) else value
    if isinstance(inner, Mapping):
        brackets, items = "{}", [f"{text(key)}: {text(item)}" for key, item in inner.items()]
    elif isinstance(inner, (list, tuple)):
        brackets, items = "[]", [text(item) for item in inner]
    else:
        return json.dumps(inner, ensure_ascii=False)
    if isinstance(value, Lines) and items:
        body = ",\n".join(items).replace("\n", "\n  ")
        return f"{brackets[0]}\n  {body}\n{brackets[1]}"
    return brackets[0] + ", ".join(items) + brackets[1]


def document(kind: str, members: Record) -> bytes:
    return (text(Lines({"format": kind, "version": 1, **members})) + "\n").encode()
