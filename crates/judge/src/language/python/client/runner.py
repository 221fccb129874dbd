"""Serves one Python program, with a forked copy of this interpreter for each case.

protocol/wire.rs describes the protocol. Whatever is imported here makes every fork slower.
In a browser, web/toolchains/python/browser.py takes the place of `serve`, `take_streams` and
`take_input`, and calls the rest.
"""

from __future__ import annotations

import atexit
import gc
import io
import os
import site
import sys

import robot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

PROGRAM = "program.py"
HAS_INPUT = "GRIDLAB_INPUT" in os.environ
# A longer pause is not one that anybody sits through.
LONGEST_SKIPPED_SECONDS = 10
CONSOLE_COMMANDS = {"chcp", "clear", "cls", "color", "pause", "title"}
SAMPLE_SECONDS = 0.025
# The programs that may make file objects of their own. Looking for those takes time.
opens_files: list[CodeType] = []


def line_in_program(frame: FrameType | None) -> int:
    """The line that the program's innermost call is on."""
    while frame and frame.f_code.co_filename != PROGRAM:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame else 0


class NoKeyboard(io.RawIOBase):
    """Standard input where a case has none: reading it ends the case."""

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: object) -> NoReturn:
        robot._tell("input", line_in_program(sys._getframe()), "")
        os._exit(0)


def report(error: BaseException) -> None:
    """Tells the judge of an uncaught exception, with the program's own frames only."""
    calls = []
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == PROGRAM:
            calls.append((trace.tb_lineno, trace.tb_frame.f_code.co_name))
        trace = trace.tb_next
    line = calls[-1][0] if calls else 0
    if isinstance(error, MemoryError):
        robot._tell("memory", line, "")
        return
    text = f"{type(error).__name__}: {error}"[:1000].rstrip(": ")
    frames = [f'\n  File "{PROGRAM}", line {at}, in {name}' for at, name in calls[-8:]]
    robot._tell("crash", line, text + "".join(frames))


def set_stream(name: str, stream: object) -> None:
    """Also as the original, which keeps it open if the program puts another in its place."""
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)


def take_input() -> None:
    os.dup2(os.open("in", os.O_RDONLY), 0)


def flush_files(code: CodeType) -> None:
    """Writes out what the interpreter's end would: the standard streams, then the program's own."""
    files: list[Any] = [sys.stdout, sys.__stdout__, sys.stderr]
    if code in opens_files:
        files += [thing for thing in gc.get_objects() if isinstance(thing, io.IOBase)]
    for file in files:
        try:  # noqa: SIM105
            file.flush()
        except (AttributeError, OSError, ValueError):
            pass


def run_case(code: CodeType, names: dict[str, object]) -> NoReturn:
    status = 0
    try:
        if HAS_INPUT:
            take_input()
            set_stream("stdin", open(0, encoding="utf-8", closefd=False))  # noqa: SIM115
        if "random" in sys.modules:
            # The same seed must give the same grades.
            sys.modules["random"].seed(0)
        exec(code, names)
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code & 0xFF
        elif stop.code is not None:
            report(stop)
    except BaseException as error:
        report(error)
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush_files(code)
    finally:
        os._exit(status)


def skip_pauses() -> None:
    """A pause is for a person who watches, unless it gives another thread time."""
    import time

    really_sleep = time.sleep

    def sleep(seconds: float) -> None:
        has_threads = "threading" in sys.modules and sys.modules["threading"].active_count() > 1
        if has_threads or not 0 <= seconds <= LONGEST_SKIPPED_SECONDS:
            really_sleep(seconds)

    vars(time).update(sleep=sleep)


def skip_console_commands(module: object, name: str, result: object) -> None:
    """Makes a function that starts a process give `result` for a command such as "cls"."""
    really_start = getattr(module, name)

    def start(command: object, *others: object, **options: object) -> object:
        parts = command if isinstance(command, (list, tuple)) else str(command).split()
        if any(str(part).lower() in CONSOLE_COMMANDS for part in parts):
            return result
        return really_start(command, *others, **options)

    setattr(module, name, start)


def stand_in_for_console(text: str) -> None:
    """Nobody sits at the console, so what clears it or waits at it does nothing."""
    if "system" in text:
        skip_console_commands(os, "system", 0)
    if "sleep" in text:
        skip_pauses()
    if "subprocess" in text:
        import subprocess

        skip_console_commands(subprocess, "call", 0)
        skip_console_commands(subprocess, "run", subprocess.CompletedProcess("", 0))
    if "msvcrt" in text:
        from itertools import cycle

        # A program may wait for one certain key, or until there is none.
        keys, is_pressed = cycle("\r\n \x1bnNqQ"), cycle([True, False])
        console = sys.modules["msvcrt"] = type(sys)("msvcrt")
        vars(console).update(
            dict.fromkeys(["getch", "getche"], lambda: next(keys).encode()),
            getwch=keys.__next__,
            getwche=keys.__next__,
            kbhit=is_pressed.__next__,
        )


def import_ahead(code: CodeType) -> None:
    """Imports once, not in every case, the harmless standard modules that the program names."""
    common = "bisect collections copy dataclasses decimal enum fractions functools heapq "
    common += "itertools json math operator queue random re string threading time typing"
    for name in set(common.split()).intersection(code.co_names):
        __import__(name)


def take_streams() -> None:
    """Moves the judge's channel off the standard streams, which are the program's."""
    robot._from_judge, robot._to_judge = os.dup(0), os.dup(1)
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(robot._from_judge, os.O_BINARY)
        msvcrt.setmode(robot._to_judge, os.O_BINARY)
    os.dup2(os.pipe()[0], 0)
    os.dup2(os.open("out", os.O_WRONLY | os.O_APPEND), 1)


def open_streams() -> None:
    set_stream("stdin", io.TextIOWrapper(io.BufferedReader(NoKeyboard()), encoding="utf-8"))
    # A robot's printing explains its crash, so none may be left in a buffer.
    buffering = -1 if HAS_INPUT else 1
    set_stream("stdout", open(1, "w", buffering, "utf-8", "replace", closefd=False))  # noqa: SIM115


def load(path: str) -> CodeType:
    """Compiles the program, and makes the interpreter ready for it."""
    with open(path, encoding="utf-8") as source:
        text = source.read()
    code = compile(text, PROGRAM, "exec", dont_inherit=True)
    if any(word in text for word in ["open", "TextIOWrapper", "Writer"]):
        opens_files.append(code)
    import_ahead(code)
    stand_in_for_console(text)
    modules = os.path.join(os.path.dirname(path), "modules")
    if os.path.isdir(modules):
        sys.path.insert(0, modules)
        opens_files.append(code)
    site.setquit()
    # Depth-first search goes as deep as the largest world has rooms.
    sys.setrecursionlimit(50_000)
    sys.argv = [PROGRAM, *sys.argv[2:]]
    return code


def new_globals() -> dict[str, object]:
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = PROGRAM
    return vars(program)


def tell_line(_signal: int, frame: FrameType | None) -> None:
    robot._tell("at", line_in_program(frame), "")


def sampler() -> Callable[[int, FrameType | None], None]:
    """A timer's handler, which tells where the time goes, and where the program is after 1 s."""
    samples = 0

    def sample(number: int, frame: FrameType | None) -> None:
        nonlocal samples
        samples += 1
        robot._tell("busy", line_in_program(frame), "")
        if samples == round(1 / SAMPLE_SECONDS):
            tell_line(number, frame)

    return sample


def serve(path: str) -> None:
    take_streams()
    open_streams()
    code = load(path)
    names = new_globals()
    forks = "GRIDLAB_FORK" in os.environ
    if forks:
        import signal

        signal.signal(signal.SIGPROF, sampler())
    gc.freeze()

    robot._tell("ready", 0, "")
    while command := os.read(robot._from_judge, 1):
        robot._doors = command[0] - ord("A")
        if not 0 <= robot._doors < 16:
            continue
        if not forks:
            run_case(code, names)
        child = os.fork()
        if child == 0:
            signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
            run_case(code, names)
        _, status, usage = os.wait4(child, 0)
        status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        peak = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        os.write(robot._to_judge, b"\nend %d %d\n" % (status, peak))


if __name__ == "__main__":
    # The program replaces this module as `__main__`, so something else must keep it alive.
    sys.modules["_gridlab_runner"] = sys.modules["__main__"]
    try:
        serve(sys.argv[1])
    except OSError as failure:
        if robot._to_judge < 0:
            raise
        robot._tell("fault", 0, str(failure))
