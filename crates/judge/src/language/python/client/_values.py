"""Writes a program's values for _recorder.py, as repr would, but runs none of its code."""

from __future__ import annotations

import marshal
import sys
from itertools import chain, islice

import runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MOST_ITEMS = 200
MOST_INNER_ITEMS = 40
MOST_LEAVES = 1700
MOST_DEPTH = 12
MOST_CHARACTERS = 200
# Below this, no whole number is too long to write.
LARGE = 10**100
# A value that marshal writes in more bytes is quicker to write in part than to compare.
MOST_COMPARED_BYTES = 20_000
MOST_KNOWN = 5000
# A board that marshal writes in no more bytes is within all the limits.
MOST_PLAIN_BYTES = 1500

SHORT = {bool, float, complex, range, type(None)}
LIBRARY_VALUES = {"fractions", "decimal", "datetime"}


class Writer:
    def __init__(self) -> None:
        # About how many characters it has written, or as much work.
        self.work = 0
        self.leaves = 0
        self.path: list[int] = []
        self.known: dict[bytes, str] = {}
        self.uncompared: set[int] = set()

    def text(self, value: Any) -> str:
        kind = type(value)
        if kind is int and -LARGE < value < LARGE or kind in SHORT:
            return repr(value)
        content = self.content(value) if kind in (list, tuple, dict, set) else None
        text = content and self.known.get(content)
        if not text:
            self.leaves = MOST_LEAVES
            is_plain = content and len(content) <= MOST_PLAIN_BYTES and is_plain_board(value)
            text = repr(value) if is_plain else self.write(value, MOST_ITEMS)
            self.work += 4 * len(text)
            if content:
                if len(self.known) == MOST_KNOWN:
                    self.known.clear()
                self.known[content] = text
        return text

    def content(self, value: Any) -> bytes | None:
        """Bytes that change when a small value of built-in types does."""
        if len(value) > MOST_ITEMS or id(value) in self.uncompared:
            return None
        try:
            content = marshal.dumps(value)
        except ValueError:
            content = None
        if content is None or len(content) > MOST_COMPARED_BYTES:
            self.uncompared.add(id(value))
            return None
        self.work += len(content) >> 4
        return content

    def write(self, value: Any, most: int) -> str:
        kind = type(value)
        self.leaves -= 1
        if kind is int:
            return repr(value) if -LARGE < value < LARGE else f"<int: {value.bit_length()} bits>"
        if kind is str or kind is bytes or kind is bytearray:
            self.leaves -= min(len(value), MOST_CHARACTERS) >> 3
            return repr(value[:MOST_CHARACTERS]) + "..." * (len(value) > MOST_CHARACTERS)
        if kind in SHORT or kind.__module__ in LIBRARY_VALUES - runner.own_modules:
            return repr(value)[:MOST_CHARACTERS]
        if id(value) in self.path or len(self.path) == MOST_DEPTH or self.leaves < 0:
            return "..."
        self.path.append(id(value))
        try:
            return self.write_parts(value, kind, most)
        finally:
            self.path.pop()

    def write_parts(self, value: Any, kind: Any, most: int) -> str:
        if issubclass(kind, list):
            return f"[{self.items(list, value, most)}]"
        if issubclass(kind, tuple):
            if names := vars(kind).get("_fields"):
                return self.record(kind, zip(names, tuple.__iter__(value)), most)
            return f"({self.items(tuple, value, most)}{',' * (tuple.__len__(value) == 1)})"
        if issubclass(kind, dict):
            pairs = dict.items(value)
            entries = (f"{self.write(key, 10)}: {self.inner(item)}" for key, item in pairs)
            return f"{{{self.joined(entries, len(pairs), most)}}}"
        if kind is set or kind is frozenset:
            return f"{{{self.items(kind, value, most)}}}" if value else "set()"
        if kind is getattr(sys.modules.get("_collections"), "deque", None):
            return f"deque([{self.items(kind, value, most)}])"
        module = str(kind.__module__).partition(".")[0]
        if module != "__main__" and module not in runner.own_modules:
            return f"<{kind.__name__}>"
        fields = dict(fields_of(value, kind))
        if "_value_" in fields:
            return f"{kind.__name__}.{fields.get('_name_')}"
        return self.record(kind, fields.items(), most)

    def inner(self, value: object) -> str:
        return self.write(value, MOST_INNER_ITEMS)

    def items(self, kind: Any, value: object, most: int) -> str:
        part = list(islice(kind.__iter__(value), most))
        length: int = kind.__len__(value)
        is_plain = set(map(type, part)) == {int} and min(part) > -LARGE and max(part) < LARGE
        if not is_plain or len(part) > self.leaves:
            return self.joined(map(self.inner, part), length, most)
        self.leaves -= len(part)
        return repr(part)[1:-1] + f", ...+{length - most}" * (length > most)

    def joined(self, texts: Iterable[str], length: int, most: int) -> str:
        kept = []
        for text in islice(texts, most):
            kept.append(text)
            if self.leaves <= 0:
                break
        return ", ".join(kept + [f"...+{length - len(kept)}"] * (length > len(kept)))

    def record(self, kind: type, fields: Iterable[tuple[str, object]], most: int) -> str:
        named = [(name, value) for name, value in fields if str(name).isidentifier()]
        texts = (f"{name}={self.write(value, most)}" for name, value in named)
        return f"{kind.__name__}({self.joined(texts, len(named), MOST_INNER_ITEMS)})"


def is_plain_board(value: Any) -> bool:
    """Whether it is a list of short rows, which repr writes far more quickly than a `Writer`."""
    if type(value) is not list or set(map(type, value)) != {list}:
        return False
    is_small = max(len(value), *map(len, value)) <= MOST_INNER_ITEMS
    return is_small and set(map(type, chain.from_iterable(value))) <= {int, str, *SHORT}


def fields_of(value: object, kind: type) -> Iterable[tuple[str, object]]:
    """An object's own attributes, through descriptors that the interpreter made."""
    for base in kind.__mro__:
        for name, place in vars(base).items():
            try:
                if type(place).__name__ == "member_descriptor":
                    yield name, place.__get__(value)
                elif name == "__dict__" and type(place).__name__ == "getset_descriptor":
                    yield from dict(place.__get__(value)).items()
            except (AttributeError, TypeError):
                pass
