"""Serves one Python program in a browser, where there is no fork. interpreter.js calls this.

Each case gets new globals and restored modules. If a case changes what cannot be restored, the
interpreter's memory is put back, which is exact but takes milliseconds.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import ast
import contextlib
import importlib
import os
import runpy
import sys
import threading
import time
from os import lseek as seek
from types import CodeType
from typing import NoReturn

import robot
import runner
from _surroundings import Surroundings

# The descriptors that wasi.js and interpreter.js listen on.
JUDGE = 100
SLEEP = 101
MOVE = 102

# Importing these does something that a case must see.
NOISY_MODULES = {"antigravity", "this"}

report_as_on_a_computer = runner.report
move_as_on_a_computer = robot.move_robot
# Freeing these modules would call JavaScript.
hidden: list[object] = []


def end_case(status: int) -> NoReturn:
    """Whatever the program does afterwards is ignored."""
    os.write(JUDGE, b"\nend %d 0\n" % (status & 0xFF))
    raise runner.CaseEnded


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    os.write(SLEEP, b"%f" % seconds)


def move_robot(direction: str) -> None:
    """Goes through a door, which costs one move."""
    # The usual move takes one call of JavaScript, and makes no text.
    frame = sys._getframe(1)
    is_usual = type(direction) is str and direction in robot._SIDES and not robot._outbox
    if not is_usual or frame.f_code.co_filename != runner.PROGRAM:
        return move_as_on_a_computer(direction)
    reply = seek(MOVE, (frame.f_lineno or 0) << 8 | ord(direction), 0)
    if reply < 97:
        end_case(0)
    robot._doors = reply - 97


def tell_line() -> None:
    os.write(JUDGE, f"\nat {robot._line(sys._getframe())}\n".encode())


def report(error: BaseException) -> None:
    # Sizes have 32 bits here, so a list of billions fails before it asks for memory.
    if isinstance(error, OverflowError) and "index-sized" in str(error):
        error = MemoryError().with_traceback(error.__traceback__)
    report_as_on_a_computer(error)


def stand_in_for_the_system() -> None:
    """Programs start a thread for its larger stack. There is only one, so it runs at once."""
    stand_ins: list[tuple[object, str, object]] = [
        (os, "_exit", end_case),
        (robot, "_abandon_case", end_case),
        (robot, "move_robot", move_robot),
        (robot, "_from_judge", JUDGE),
        (robot, "_to_judge", JUDGE),
        (os, "system", lambda _command: -1),
        (time, "sleep", sleep),
        (threading, "stack_size", lambda _size=0: 0),
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda _thread, timeout=None: None),
        (runner, "take_input", lambda: None),
        (runner, "report", report),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)


def hide_javascript() -> None:
    """Importing Pyodide's own modules fails, as on a computer. wall.js is what stops their use."""
    roots = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"}
    names = roots | {name for name in sys.modules if name.split(".")[0] in roots}
    hidden.extend(sys.modules.get(name) for name in names)
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]


def check() -> bool:
    """Runs the judge's check.py, which prints what it finds. Returns whether the program passes."""
    try:
        runpy.run_module("check", run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return not stop.code
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return True


def imported_by(text: str) -> set[str]:
    nodes = list(ast.walk(ast.parse(text)))
    imports = [node for node in nodes if isinstance(node, ast.Import)]
    names = {alias.name for node in imports for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    left_out = NOISY_MODULES | runner.own_modules | {"robot", "__main__"}
    return {name for name in names if name.split(".")[0] not in left_out}


class Server:
    code: CodeType
    surroundings: Surroundings
    # Otherwise a robot's cases share the standard streams, which take long to make.
    may_change_streams: bool

    def load(self) -> bool:
        self.code, text = runner.load(runner.PROGRAM)
        for name in imported_by(text):
            # The case itself reports an import that fails.
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        self.may_change_streams = "std" in text
        runner.HAS_INPUT = False
        runner.open_streams()
        self.surroundings = Surroundings(text)
        return True

    def play(self, has_input: bool) -> bool:
        """Runs a case. Returns whether the next one may follow without memory being put back."""
        robot._doors = os.read(JUDGE, 1)[0] - ord("A")
        runner.HAS_INPUT = has_input
        if has_input or self.may_change_streams:
            runner.open_streams()
        # `signal` would turn both into enums and back, which takes a tenth of a short case.
        _signal.signal(_signal.SIGPROF, runner.sampler())
        names = runner.new_globals()
        with contextlib.suppress(runner.CaseEnded):
            end_case(runner.run_case(self.code, names))
        names.clear()
        return self.surroundings.restore()


stand_in_for_the_system()
server = Server()
ENTRIES = {
    "check": check,
    "load": server.load,
    "tellLine": tell_line,
    "playRobot": lambda: server.play(False),
    "playInput": lambda: server.play(True),
}
