"""Serves one Python program in a browser, where there is no fork. interpreter.js calls this.

Each case gets new globals and a new `robot`. If a case changes what another could see, the
interpreter's memory is put back as well, which is exact but takes milliseconds.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import importlib
import os
import runpy
import signal
import sys
import threading
import time
from types import CodeType
from typing import Any, NoReturn

import robot
import runner

# The descriptors that wasi.js and interpreter.js listen on.
JUDGE = 100
SLEEP = 101

STREAMS = ["stdin", "stdout", "stderr", "__stdin__", "__stdout__"]
# Importing these does something that a case must see.
NOISY_MODULES = {"antigravity", "this"}

with open(robot.__file__, encoding="utf-8") as robot_source:
    ROBOT = compile(robot_source.read(), robot.__file__, "exec")

report_as_on_a_computer = runner.report


class CaseEnded(BaseException):
    """Takes the place of the process's end. Whatever the program does afterwards is ignored."""


def end_case(status: int) -> NoReturn:
    os.write(JUDGE, b"\nend %d 0\n" % (status & 0xFF))
    raise CaseEnded


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    os.write(SLEEP, b"%f" % seconds)


def report(error: BaseException) -> None:
    # Sizes have 32 bits here, so a list of billions fails before it asks for memory.
    if isinstance(error, OverflowError) and "index-sized" in str(error):
        error = MemoryError().with_traceback(error.__traceback__)
    report_as_on_a_computer(error)


def stand_in_for_the_system() -> None:
    """Programs start a thread for its larger stack. There is only one, so it runs at once."""
    stand_ins: list[tuple[object, str, object]] = [
        (os, "_exit", end_case),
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


def imported_by(path: str) -> set[str]:
    with open(path, encoding="utf-8") as source:
        nodes = list(ast.walk(ast.parse(source.read())))
    imports = [node for node in nodes if isinstance(node, ast.Import)]
    names = {alias.name for node in imports for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    return names - NOISY_MODULES - {"robot", "__main__"}


class Server:
    code: CodeType
    watched: list[dict[str, Any]]
    streams: dict[str, object]
    clean_state: list[object]

    def load(self) -> bool:
        self.code = runner.load(runner.PROGRAM)
        self.watched = [vars(builtins), vars(sys)]
        for name in imported_by(runner.PROGRAM):
            # The case itself reports an import that fails.
            with contextlib.suppress(Exception):
                self.watched.append(vars(importlib.import_module(name)))
        self.streams = {name: getattr(sys, name) for name in STREAMS}
        self.clean_state = self.state()
        return True

    def state(self) -> list[object]:
        """What a program may change outside its own globals."""
        decimal = sys.modules.get("decimal")
        settings = [sys.getrecursionlimit(), sys.gettrace(), sys.stderr.closed]
        return [
            *map(dict, self.watched),
            *settings,
            set(vars(robot)),
            [*sys.path, *sys.argv],
            dict(vars(os.environ)["_data"]),
            decimal and repr(decimal.getcontext()),
        ]

    def play(self, has_input: bool) -> bool:
        """Runs a case. Returns whether the next one may follow without memory being put back."""
        recursion_limit = sys.getrecursionlimit()
        exec(ROBOT, vars(robot))
        robot._from_judge = robot._to_judge = JUDGE
        robot._doors = os.read(JUDGE, 1)[0] - ord("A")
        runner.HAS_INPUT = has_input
        runner.open_streams()
        signal.signal(signal.SIGPROF, runner.sampler())
        names = runner.new_globals()
        with contextlib.suppress(CaseEnded):
            runner.run_case(self.code, names)
        names.clear()
        sys.setrecursionlimit(recursion_limit)
        vars(sys).update(self.streams)
        return self.state() == self.clean_state


stand_in_for_the_system()
server = Server()
ENTRIES = {
    "check": check,
    "load": server.load,
    "playRobot": lambda: server.play(False),
    "playInput": lambda: server.play(True),
}
