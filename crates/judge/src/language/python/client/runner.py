"""Runs one Python program on one case, on a computer and in a browser alike.

Whatever is imported here makes every fork slower.
"""

from __future__ import annotations

import atexit
import gc
import io
import os
import site
import sys

import robot
from _console import stand_in_for_console
from _keyboard import Keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

PROGRAM = "program.py"
HAS_INPUT = "GRIDLAB_INPUT" in os.environ
SAMPLE_SECONDS = 0.025
# The programs that may make file objects of their own. Looking for those takes time.
opens_files: list[CodeType] = []
# The names under which the program imports its other files.
own_modules: set[str] = set()


class NoKeyboard(io.RawIOBase):
    """Standard input where a case has none: reading it ends the case."""

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: object) -> NoReturn:
        robot._tell("input", robot._line(sys._getframe()), "")
        robot._abandon_case(0)


class CaseEnded(BaseException):
    """Takes the place of the process's end."""


def report(error: BaseException) -> None:
    """Tells the judge of an uncaught exception, with the program's own frames only."""
    calls = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename in robot._files:
            calls.append((code.co_filename, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    line = f"{calls[-1][1] or 0}{robot._files[calls[-1][0]]}" if calls else "0"
    if isinstance(error, MemoryError):
        robot._tell("memory", line, "")
        return
    text = f"{type(error).__name__}: {error}"[:1000].rstrip(": ")
    frames = [f'\n  File "{file}", line {at}, in {name}' for file, at, name in calls[-8:]]
    robot._tell("crash", line, text + "".join(frames))


def set_stream(name: str, stream: object) -> None:
    """Also as the original, which keeps it open if the program puts another in its place."""
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)


def take_input() -> None:
    # The last case may have closed standard input, whose number is then free.
    if descriptor := os.open("in", os.O_RDONLY | getattr(os, "O_BINARY", 0)):
        os.dup2(descriptor, 0)
        os.close(descriptor)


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


def standard_module(name: str) -> Any:
    """The standard library's module, if it is imported and the program has none of that name."""
    return None if name in own_modules else sys.modules.get(name)


def execute(code: CodeType, names: dict[str, object]) -> None:
    recorder = __import__("_recorder").start() if "_gridlab_trace" in own_modules else None
    try:
        exec(code, names)
    finally:
        if recorder:
            recorder.finish()


def run_case(code: CodeType, names: dict[str, object]) -> int:
    """Runs the program, and does what the interpreter's end would. Returns the exit status."""
    status = 0
    try:
        if HAS_INPUT:
            take_input()
            set_stream("stdin", Keyboard().stream())
        if random := standard_module("random"):
            # The same seed must give the same grades.
            random.seed(0)
        execute(code, names)
    except CaseEnded:
        atexit._clear()
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code & 0xFF
        elif stop.code is not None:
            report(stop)
    except BaseException as error:
        report(error)
    try:
        join_threads()
        atexit._run_exitfuncs()
        flush_files(code)
    except BaseException:
        robot._abandon_case(status)
    return status


def join_threads() -> None:
    threading = standard_module("threading")
    if threading and "concurrent" in sys.modules:
        # Only this tells a pool's threads to end, and it works once.
        threading._shutdown()
    while threading:
        others = [thread for thread in threading.enumerate()[1:] if not thread.daemon]
        if not others:
            return
        others[0].join()


def import_ahead(code: CodeType) -> None:
    """Imports once, not in every case, the harmless standard modules that the program names."""
    common = "bisect collections copy dataclasses decimal enum fractions functools heapq "
    common += "itertools json math operator queue random re string threading time typing "
    common += "abc array cmath contextlib datetime pprint statistics textwrap traceback"
    for name in set(common.split()).intersection(code.co_names) - own_modules:
        __import__(name)


def prefer_own(modules: dict[str, CodeType]) -> None:
    """Puts the program's modules where its folder would be: after the built-in and frozen ones."""
    from _modules import Modules

    sys.meta_path.insert(2, Modules(modules))
    for name, module in list(sys.modules.items()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None)
        if name.partition(".")[0] in own_modules and origin not in ("built-in", "frozen"):
            del sys.modules[name]


def open_streams() -> None:
    set_stream("stdin", io.TextIOWrapper(io.BufferedReader(NoKeyboard()), encoding="utf-8"))
    # A robot's printing explains its crash, so none may be left in a buffer.
    buffering = -1 if HAS_INPUT else 1
    set_stream("stdout", open(1, "w", buffering, "utf-8", "replace", closefd=False))  # noqa: SIM115


def text_of(path: str) -> str:
    with open(path, encoding="utf-8") as source:
        return source.read()


def load(path: str) -> tuple[CodeType, str]:
    """Compiles the program, and makes the interpreter ready for it. Gives all its text too."""
    folder = os.path.dirname(path)
    text = text_of(path)
    code = compile(text, PROGRAM, "exec", dont_inherit=True)
    robot._files[PROGRAM] = ""
    modules = {}
    for number, module in enumerate(text_of(os.path.join(folder, "modules.txt")).splitlines(), 1):
        name = f"program-{number}.py"
        module_text = text_of(os.path.join(folder, name))
        modules[module] = compile(module_text, name, "exec", dont_inherit=True)
        robot._files[name] = f":{number}"
        own_modules.add(module.split("/")[0].split(".")[0])
        text += f"\n{module_text}"
    if any(word in text for word in ["open", "TextIOWrapper", "Writer"]):
        opens_files.append(code)
    for each in [code, *modules.values()]:
        import_ahead(each)
    stand_in_for_console(text)
    if modules:
        prefer_own(modules)
    site.setquit()
    # Depth-first search goes as deep as the largest world has rooms.
    sys.setrecursionlimit(50_000)
    sys.argv = [PROGRAM, *sys.argv[2:]]
    return code, text


def new_globals() -> dict[str, object]:
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = PROGRAM
    return vars(program)


def sampler() -> Callable[[int, FrameType | None], None]:
    """A timer's handler, which tells where the time goes, and where the program is after 1 s."""
    samples = 0

    def sample(_signal: int, frame: FrameType | None) -> None:
        nonlocal samples
        samples += 1
        # Past the outbox, which the interrupted code may be using.
        robot._send(f"busy {robot._line(frame)}\n")
        if samples == round(1 / SAMPLE_SECONDS):
            robot._send(f"at {robot._line(frame)}\n")

    return sample
