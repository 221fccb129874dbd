"""Records a program line by line. crates/trace/src/log.rs describes what it sends.

The program brings a module `_gridlab_trace`, which says what to record.
"""

from __future__ import annotations

import os
import sys

import _keyboard
import robot
from _values import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import FrameType
    from typing import Any

    Shown = list[tuple[str, str]]

# A program may hang in one long operation, and then loses the steps that have not been sent.
STEPS_SENT_AT_ONCE = 2000
MOST_UNSENT = 200
COUNT_EVERY = 1024
SHORTEST_PATCHED = 48
# The calls between these keep the values that they last had.
OUTER_CALLS, INNER_CALLS = 4, 28
# Calls on one line, which newer interpreters do not make.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
IS_FUNCTION = 1
CODE = (type, type(sys), type(len), type(lambda: 0))


class Call:
    __slots__ = ("file", "frame", "is_raising", "line", "shown")

    def __init__(self, frame: FrameType, file: int) -> None:
        self.frame = frame
        self.file = file
        self.line = 0
        self.is_raising = False
        self.shown: Shown = []


class Recorder:
    def __init__(self, settings: Any) -> None:
        self.settings = settings
        self.files = {name: int(number[1:] or 0) for name, number in robot._files.items()}
        self.writer = Writer()
        self.calls: list[Call] = []
        self.count = 0
        self.is_on = True
        # The steps at which recording next stops or starts.
        self.turn: int = settings.HEAD
        self.sent_calls = 0
        self.globals: Shown = []
        self.offsets = (0, 0)
        self.changed_container = False
        self.stdout = sys.stdout

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        file = self.files.get(code.co_filename)
        is_class = not code.co_flags & IS_FUNCTION and code.co_name != "<module>"
        is_drivers = file == 0 and code.co_firstlineno > self.settings.LINES
        if file is None or is_class or is_drivers or code.co_name in COMPREHENSIONS:
            return None
        self.calls.append(Call(frame, file))
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        call = self.calls[-1]
        line = frame.f_lineno or call.line
        if event == "exception":
            call.is_raising = True
        elif call.file == 0 and line > self.settings.LINES:
            # The driver follows the program's own lines.
            frame.f_trace = None
            self.leave()
            return None
        elif event == "line":
            call.is_raising = False
            start = self.settings.STATEMENTS[call.file].get(line)
            if start != call.line:
                call.line = start or line
                self.step(call, "s")
        elif event == "return":
            if call.line and not call.is_raising:
                self.step(call, "r", argument)
            self.leave()
        return self.on_event

    def leave(self) -> None:
        self.calls.pop()
        self.sent_calls = min(self.sent_calls, len(self.calls))

    def step(self, call: Call, event: str, result: object = None) -> None:
        if self.count >= self.turn or self.writer.work > self.settings.WORK:
            self.take_turn()
        self.count += 1
        if not self.is_on:
            if self.count % COUNT_EVERY == 0:
                self.send([f"n{self.count}"], COUNT_EVERY)
            return
        entries = self.state(call)
        has_result = result is not None and event == "r"
        entries.append(f"{event}{call.line} {self.writer.text(result) if has_result else ''}")
        self.send(entries, MOST_UNSENT if self.count > STEPS_SENT_AT_ONCE else 0)

    def take_turn(self) -> None:
        self.writer.work = 0
        if self.count > self.settings.RESUME:
            self.send(["q"], 0)
            sys.settrace(None)
            self.stdout.flush()
            robot._abandon_case(0)
        self.is_on = self.changed_container = self.count == self.settings.RESUME
        self.turn = self.settings.STOP if self.is_on else self.settings.RESUME
        self.send([f"n{self.count}"], 0)

    def send(self, entries: list[str], most_unsent: int) -> None:
        line = "trace 0 " + "\t".join(entries) + "\n"
        if self.is_on:
            self.writer.work += 4 * len(line)
        robot._outbox.append(line)
        if len(robot._outbox) > most_unsent:
            robot._send(robot._take_outbox())

    def state(self, call: Call) -> list[str]:
        """The entries for what has changed since the last step."""
        depth = len(self.calls)
        entries = [f"x{self.sent_calls}"]
        for at in range(self.sent_calls, depth):
            new = self.calls[at]
            caller_line = self.calls[at - 1].line if at else 0
            entries.append(f"c{new.file} {caller_line} {new.frame.f_code.co_name}")
        # An outer call's values change only through something that this one can reach.
        self.changed_container |= bool(call.frame.f_code.co_freevars)
        self.sent_calls = depth

        names = call.frame.f_globals
        own = [(name, names[name]) for name in self.settings.GLOBALS[call.file] if name in names]
        self.globals = self.compare(0, self.globals, own, entries)
        self.refresh(depth, entries)
        if self.changed_container:
            inner = range(max(OUTER_CALLS + 1, depth - INNER_CALLS), depth)
            for outer in [*range(1, min(OUTER_CALLS + 1, depth)), *inner]:
                self.refresh(outer, entries)
        self.changed_container = False
        offsets = self.stream_offsets()
        if offsets != self.offsets:
            self.offsets = offsets
            entries.append(f"o{offsets[0]} {offsets[1]}")
        return entries

    def refresh(self, depth: int, entries: list[str]) -> None:
        call = self.calls[depth - 1]
        if call.frame.f_code.co_flags & IS_FUNCTION:
            call.shown = self.compare(depth, call.shown, call.frame.f_locals.items(), entries)

    def compare(
        self, depth: int, old: Shown, values: Iterable[tuple[str, object]], entries: list[str]
    ) -> Shown:
        text = self.writer.text
        new = [(name, text(value)) for name, value in values if not issubclass(type(value), CODE)]
        if new == old:
            return old
        entries.append(f"f{depth} {len(new)}")
        for index, (name, value) in enumerate(new):
            before = old[index][1] if index < len(old) and old[index][0] == name else ""
            if value != before:
                self.changed_container |= before[-1:] in ("]", "}", ")")
                entries.append(f"v{index} {name} {patch(before, value)}")
        return new

    def stream_offsets(self) -> tuple[int, int]:
        printed, read = self.offsets
        try:
            self.stdout.flush()
            printed = os.lseek(1, 0, os.SEEK_END)
            if read >= 0:
                read = os.lseek(0, 0, os.SEEK_CUR)
        except (OSError, ValueError):
            # A robot's program has no input.
            read = -1
        return printed, read

    def finish(self) -> None:
        sys.settrace(None)
        self.calls.clear()
        robot._send(robot._take_outbox())


def patch(old: str, new: str) -> str:
    """How many characters stay at the start and at the end, and what comes between."""
    length = min(len(old), len(new))
    if length < SHORTEST_PATCHED or not (old.isascii() and new.isascii()):
        return f"0 0 {new}"
    one, other = old.encode(), new.encode()
    start = equal_bytes(one[:length], other[:length], "big")
    rest = length - start
    end = equal_bytes(one[len(one) - rest :], other[len(other) - rest :], "little")
    return f"{start} {end} {new[start : len(new) - end]}"


def equal_bytes(one: bytes, other: bytes, order: Any) -> int:
    difference = int.from_bytes(one, order) ^ int.from_bytes(other, order)
    return len(one) - (difference.bit_length() + 7) // 8


def start() -> Recorder:
    send = robot._send

    def send_unless_timers(lines: str) -> None:
        """The timer's lines could land in the middle of a long write."""
        if not lines.startswith(("busy ", "at ")):
            send(lines)

    robot._send = send_unless_timers
    _keyboard.MOST_TYPED_READS = -1
    recorder = Recorder(__import__("_gridlab_trace"))
    sys.settrace(recorder.on_call)
    return recorder
