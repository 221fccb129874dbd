"""Runs a program, and reports the variables of the line where it crashes. A call is appended."""

from __future__ import annotations

import reprlib
import sys
from traceback import walk_tb

VALUES = (bool, int, float, str, list, tuple, set, dict, type(None))


def watch(text: str, line: int, names: list[str]) -> None:
    """`line` is where the program is known to crash, and has those names."""
    try:
        exec(compile(text, "watched.py", "exec", dont_inherit=True), {"__name__": "__main__"})
    except Exception as error:
        frames = [frame for frame, at in walk_tb(error.__traceback__) if at == line]
        if not frames:
            return
        frame = frames[-1]
        hidden = frame.f_code.co_varnames
        outer = {k: v for k, v in frame.f_globals.items() if not k.isupper() and k not in hidden}
        own = {} if frame.f_locals is frame.f_globals else frame.f_locals
        for name, value in {**own, **outer, **own}.items():
            if name in names and isinstance(value, VALUES) and name[0] not in "_.":
                print(f"\n\x1e{name} = {reprlib.repr(value)}", file=sys.stderr, flush=True)
