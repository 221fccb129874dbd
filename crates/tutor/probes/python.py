"""Runs a program, and reports its variables at each call of the robot and where it crashes.

A call of `probe` is appended. src/probe/read.rs describes what is reported.
"""

from __future__ import annotations

import reprlib
import sys
from traceback import walk_tb
from types import FrameType
from typing import Any, Callable

import robot

VALUES = (bool, int, float, str, list, tuple, set, dict, type(None))
MAX_STEPS = 300

steps = 0


def tell(kind: str, number: int, fields: list[str]) -> None:
    print("\n\x1e" + kind, number, *fields, sep="\x1f", file=sys.stderr, flush=True)


def variables(frame: FrameType) -> dict[str, str]:
    """The frame's own variables, then the global ones that are not constants."""
    hidden = frame.f_code.co_varnames
    outer = {k: v for k, v in frame.f_globals.items() if not k.isupper() and k not in hidden}
    own = {} if frame.f_locals is frame.f_globals else frame.f_locals
    return {
        name: reprlib.repr(value)
        for name, value in {**own, **outer, **own}.items()
        if isinstance(value, VALUES) and name[0] not in "_."
    }


def watched(function: Callable[..., None]) -> Callable[..., None]:
    def call(*arguments: Any) -> None:
        global steps
        steps += 1
        frame = sys._getframe(1)
        if steps <= MAX_STEPS:
            fields = [f"{name}={value}" for name, value in variables(frame).items()]
            tell("step", frame.f_lineno, fields)
        function(*arguments)

    return call


def explain(frame: FrameType, names: list[str], subscripts: list[list[Any]]) -> None:
    values = [f"{name}={value}" for name, value in variables(frame).items() if name in names]
    tell("crash", 0, values)
    for node, *parts in subscripts:
        try:
            items, index = (eval(f"({part})", frame.f_globals, frame.f_locals) for part in parts)
        except Exception:
            continue
        is_indexed = isinstance(items, (list, tuple, str)) and isinstance(index, int)
        if is_indexed and not -len(items) <= index < len(items):
            tell("index", node, [str(index), str(len(items))])


def probe(text: str, line: int, names: list[str], subscripts: list[list[Any]]) -> None:
    """`line` is where the program is known to crash, and has those names and subscripts."""
    for name in ("move_robot", "display"):
        setattr(robot, name, watched(getattr(robot, name)))
    try:
        exec(compile(text, "probed.py", "exec", dont_inherit=True), {"__name__": "__main__"})
    except Exception as error:
        frames = [frame for frame, at in walk_tb(error.__traceback__) if at == line]
        if frames:
            explain(frames[-1], names, subscripts if isinstance(error, IndexError) else [])
