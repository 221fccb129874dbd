"""Runs variants of one program. Its text, its driver and its edits are added below.

The first line of the input orders the runs. Each variant's outcome in each case is a line of JSON,
or the number of an earlier line that is the same. No variant begins once the order's steps are
spent. A robot's one variant simply runs.
"""

from __future__ import annotations

import builtins
import io
import json
import os
import re
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any

    # The parts of the main file, and the other files by their paths.
    Variant = tuple[list[CodeType], dict[str, CodeType]]

FILE = "<variant>"
OTHER_FILE = "<module>"
MOST_RECORDED = 1000
MOST_PRINTED = 1 << 16
# A value that doubles in every round would fill the memory long before the steps run out.
MOST_VALUE_BYTES = 1 << 17
WEIGHED_EVERY = 8


class Endless(BaseException):
    """The variant has had all its steps."""


class Program:
    """The texts of a program. Each is compiled again only where a change touches it."""

    def __init__(self, parts: list[list[Any]], changes: list[list[list[Any]]]) -> None:
        self.parts = parts
        self.changes = changes
        self.compiled: dict[tuple[int, ...], CodeType] = {}

    def part(self, number: int, variant: list[int]) -> CodeType:
        own = [
            change for change in variant if any(edit[0] == number for edit in self.changes[change])
        ]
        key = (number, *own)
        if key not in self.compiled:
            module, line, text = self.parts[number]
            text = text.encode()
            edits = [
                edit[1:] for change in own for edit in self.changes[change] if edit[0] == number
            ]
            edits.sort(key=lambda edit: (*edit[:2], edit[2].startswith("\n")))
            for start, end, new in reversed(edits):
                text = text[:start] + new.encode() + text[end:]
            # A bare `except` would catch the end of the steps.
            text = b"\n" * (line - 1) + re.sub(rb"except\s*:", b"except Exception:", text)
            self.compiled[key] = compile(
                text, OTHER_FILE if module else FILE, "exec", dont_inherit=True
            )
        return self.compiled[key]

    def variant(self, variant: list[int]) -> Variant | None:
        try:
            codes = [
                (part[0], self.part(number, variant)) for number, part in enumerate(self.parts)
            ]
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
        return [code for module, code in codes if not module], {
            module: code for module, code in codes if module
        }


def lines_run(
    variant: Variant, most_steps: int, lines: list[int], driver: Callable[[Any], None] | None
) -> None:
    """Runs a variant and then its driver, and adds each line that it runs to `lines`."""
    main, modules = variant
    most_bytes = max(MOST_VALUE_BYTES, 16 * most_steps)

    def on_line(frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            lines.append(frame.f_lineno if not modules or frame.f_code.co_filename == FILE else 0)
            if len(lines) % WEIGHED_EVERY == 0:
                sizes = map(sys.getsizeof, frame.f_locals.values())
                if len(lines) > most_steps or max(sizes, default=0) > most_bytes:
                    raise Endless
        return on_line

    finders = sys.meta_path[:]
    if modules:
        own = sys.modules["_modules"].Modules(modules)
        sys.meta_path.insert(0, own)
        for name in [*own.code, *own.packages]:
            sys.modules.pop(name, None)
    module = sys.modules["__main__"] = type(sys)("__own_main__" if driver else "__main__")
    sys.settrace(
        lambda frame, *_: on_line if frame.f_code.co_filename in (FILE, OTHER_FILE) else None
    )
    try:
        for part in main:
            exec(part, vars(module))
        if driver:
            module.__name__ = "__main__"
            driver(vars(module))
    finally:
        sys.settrace(None)
        sys.meta_path[:] = finders


def record(lines: list[int]) -> str:
    """The first steps, each line's first, and the last, as the compiled variants report them."""
    steps = [
        *enumerate(lines[:MOST_RECORDED], 1),
        *((len(lines), at) for at in sorted(set(lines[MOST_RECORDED:]))),
    ]
    return "".join(f"\x1e{line} {step}\n" for step, line in steps)


def with_input(
    variant: Variant, driver: CodeType | None, given: str, most_steps: int, records: bool
) -> list[Any]:
    """How it ended, what it printed, its record, and how many steps and lines it ran."""
    printed = io.BytesIO()
    output = sys.stdout = io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)

    def restart() -> None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(given.encode()), "utf-8")
        printed.seek(0)
        printed.truncate()

    def drive(names: dict[str, Any]) -> None:
        restart()
        exec(driver or "", names)

    restart()
    if random := sys.modules.get("random"):
        random.seed(0)
    lines: list[int] = []
    ending = ""
    try:
        lines_run(variant, most_steps, lines, drive if driver else None)
    except SystemExit:
        pass
    except (Endless, MemoryError):
        ending = "endless"
    except BaseException as error:
        ending = f"{type(error).__name__}: {error}"[:200]
    text = "" if output.closed else printed.getvalue().decode("utf-8", "replace")
    if ending == "endless" or len(text) > MOST_PRINTED:
        ending, text = "endless", ""
    # Rounded up, so that more outcomes are the same.
    steps = 1 << len(lines).bit_length()
    return [ending, text, record(lines) if records else "", steps, len(set(lines))]


def with_robot(variant: Variant, most_steps: int, records: bool) -> None:
    lines: list[int] = []
    robot: Any = sys.modules["robot"]
    end_case = robot._abandon_case

    def report() -> None:
        sys.settrace(None)
        os.write(2, record(lines if records else []).encode())

    def abandon(status: int) -> None:
        report()
        end_case(status)

    robot._abandon_case = abandon
    try:
        lines_run(variant, most_steps, lines, None)
    except Endless:
        os.write(2, b"\x1eendless\n")
    finally:
        report()


def stand_in_for_the_system(text: str) -> None:
    """Standard input is in memory, nothing waits, and a thread's steps count too."""
    real_open, real_read = builtins.open, os.read
    stand_ins: list[tuple[object, str, object]] = [
        (
            builtins,
            "open",
            lambda file, *more, **named: (
                sys.stdin if file == 0 else real_open(file, *more, **named)
            ),
        ),
        (
            os,
            "read",
            lambda file, most: sys.stdin.buffer.read(most) if file == 0 else real_read(file, most),
        ),
        (time, "sleep", lambda _seconds: None),
    ]
    if "threading" in text:
        import threading

        stand_ins.append((threading.Thread, "start", lambda thread: thread.run()))
        stand_ins.append((threading.Thread, "join", lambda *_: None))
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)


def serve(parts: list[list[Any]], driver: str | None, changes: list[list[list[Any]]]) -> None:
    variants, cases, records, steps_left = json.loads(sys.stdin.readline())
    stand_in_for_the_system("".join(part[2] for part in parts))
    program = Program(parts, changes)
    driver_code = compile(driver, "<driver>", "exec", dont_inherit=True) if driver else None
    errors, sys.stderr = sys.stderr, io.StringIO()
    output = sys.stdout
    told: dict[str, int] = {}
    try:
        for variant in variants:
            if steps_left <= 0:
                break
            code = program.variant(variant)
            for given, most_steps in cases:
                if code is None:
                    outcome: list[Any] = ["unbuilt", "", "", 0, 0]
                elif given is None:
                    return with_robot(code, most_steps, records)
                else:
                    outcome = with_input(code, driver_code, given, most_steps, records)
                steps_left -= outcome[3]
                line = json.dumps(outcome)
                os.write(1, f"{told.get(line, line)}\n".encode())
                told.setdefault(line, len(told))
    finally:
        sys.stdout, sys.stderr = output, errors
