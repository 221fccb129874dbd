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
    from types import CodeType, FrameType
    from typing import NoReturn

PROGRAM = "program.py"
HAS_INPUT = "GRIDLAB_INPUT" in os.environ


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


def take_input() -> None:
    os.dup2(os.open("in", os.O_RDONLY), 0)


def run_case(code: CodeType, names: dict[str, object]) -> NoReturn:
    status = 0
    try:
        if HAS_INPUT:
            take_input()
            sys.stdin = open(0, encoding="utf-8")  # noqa: SIM115
        if "random" in sys.modules:
            # The same seed must give the same grades.
            sys.modules["random"].seed(0)
        exec(code, names)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code & 0xFF
        elif stop.code is not None:
            report(stop)
    except BaseException as error:
        report(error)
    try:
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)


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
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoKeyboard()), encoding="utf-8")
    # A robot's printing explains its crash, so none may be left in a buffer.
    buffering = -1 if HAS_INPUT else 1
    sys.stdout = open(1, "w", buffering, "utf-8", "replace")  # noqa: SIM115


def load(path: str) -> CodeType:
    """Compiles the program, and makes the interpreter ready for it."""
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), PROGRAM, "exec", dont_inherit=True)
    import_ahead(code)
    site.setquit()
    # Depth-first search goes as deep as the largest world has rooms.
    sys.setrecursionlimit(50_000)
    sys.argv = [PROGRAM]
    return code


def new_globals() -> dict[str, object]:
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = PROGRAM
    return vars(program)


def tell_line(_signal: int, frame: FrameType | None) -> None:
    robot._tell("at", line_in_program(frame), "")


def serve(path: str) -> None:
    take_streams()
    open_streams()
    code = load(path)
    names = new_globals()
    forks = "GRIDLAB_FORK" in os.environ
    if forks:
        import signal

        signal.signal(signal.SIGPROF, tell_line)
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
            signal.setitimer(signal.ITIMER_PROF, 1)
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
