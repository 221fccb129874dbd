"""Runs a program, and reports its variables at each call of the robot and where it crashes.

The judge appends a call of `probe`. diagnosis/probe.rs describes what is reported.
"""

from __future__ import annotations

import ast
import reprlib
import sys
from types import FrameType
from typing import Any, Callable

import robot

PROGRAM = "probed.py"
VALUES = (bool, int, float, str, list, tuple, set, dict, type(None))
MAX_STEPS = 300

steps = 0


def tell(kind: str, line: int | None, fields: list[str]) -> None:
    print("\n\x1e" + kind, line, *fields, sep="\x1f", file=sys.stderr, flush=True)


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


def evaluate(node: ast.expr, frame: FrameType) -> Any:
    """The value of an expression. One that calls a function may not be worked out again."""
    calls = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    if any(getattr(function, "id", "") not in {"len", "int"} for function in calls):
        raise ValueError
    return eval(compile(ast.Expression(node), PROGRAM, "eval"), frame.f_globals, frame.f_locals)


def explain(error: Exception, text: str, frame: FrameType, line: int) -> None:
    nodes = [node for node in ast.walk(ast.parse(text)) if getattr(node, "lineno", 0) == line]
    mentioned = {node.id for node in nodes if isinstance(node, ast.Name)}
    values = [f"{name}={value}" for name, value in variables(frame).items() if name in mentioned]
    tell("crash", line, values)
    for node in nodes:
        if isinstance(node, ast.Subscript) and isinstance(error, IndexError):
            # Python 3.8 wraps an index in a node of its own.
            inner: Any = node.slice
            inner = inner.value if type(inner).__name__ == "Index" else inner
            try:
                size, index = len(evaluate(node.value, frame)), evaluate(inner, frame)
            except Exception:
                continue
            if isinstance(index, int) and not -size <= index < size:
                parts = [ast.get_source_segment(text, part) or "" for part in (node.value, inner)]
                tell("index", line, [*parts, str(index), str(size)])


def probe(text: str) -> None:
    for name in ("move_robot", "display"):
        setattr(robot, name, watched(getattr(robot, name)))
    try:
        exec(compile(text, PROGRAM, "exec", dont_inherit=True), {"__name__": "__main__"})
    except Exception as error:
        trace, innermost = error.__traceback__, None
        while trace:
            innermost = trace if trace.tb_frame.f_code.co_filename == PROGRAM else innermost
            trace = trace.tb_next
        if innermost:
            explain(error, text, innermost.tb_frame, innermost.tb_lineno)
