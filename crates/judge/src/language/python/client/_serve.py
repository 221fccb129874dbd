"""Serves one Python program. A case gets a forked copy of this interpreter, or else new globals.

protocol/wire.rs describes the protocol. In a browser, site/toolchains/python/browser.py takes the
place of this file.
"""

from __future__ import annotations

import gc
import os
import sys

import robot
import runner
from _surroundings import Surroundings
from _system import fork_case, peak_kilobytes, start_clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

FORKS = "GRIDLAB_FORK" in os.environ
MOST_GROWTH_KILOBYTES = 32 << 10


def take_output() -> None:
    descriptor = os.open("out", os.O_WRONLY | os.O_APPEND)
    if descriptor != 1:
        os.dup2(descriptor, 1)
        os.close(descriptor)


def take_streams() -> None:
    """Moves the judge's channel off the standard streams, which are the program's."""
    robot._from_judge, robot._to_judge = os.dup(0), os.dup(1)
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(robot._from_judge, os.O_BINARY)
        msvcrt.setmode(robot._to_judge, os.O_BINARY)
    os.dup2(os.pipe()[0], 0)
    take_output()


def await_case() -> None:
    while command := os.read(robot._from_judge, 1):
        robot._doors = command[0] - ord("A")
        if 0 <= robot._doors < 16:
            return
    os._exit(0)


def unwind(status: int) -> NoReturn:
    """Ends a case without ending the process, unless the program catches that and goes on."""
    robot._abandon_case = os._exit
    raise runner.CaseEnded


def run_warm(code: CodeType, text: str) -> NoReturn:
    """Runs case after case in this process, until one leaves what cannot be put back."""
    if not FORKS:
        robot._abandon_case = unwind
    surroundings = Surroundings(text)
    most_kilobytes = peak_kilobytes() + MOST_GROWTH_KILOBYTES
    while True:
        names = runner.new_globals()
        start_clock(runner.SAMPLE_SECONDS, runner.sampler())
        status = runner.run_case(code, names)
        unsent = robot._take_outbox()
        threading = runner.standard_module("threading")
        has_threads = threading and (threading.active_count() > 1 or "concurrent" in sys.modules)
        if has_threads or peak_kilobytes() > most_kilobytes or not surroundings.restore():
            robot._send(unsent)
            os._exit(status)
        names.clear()
        if code in runner.opens_files:
            # A file object closes its descriptor when it goes, which must not be in a later case.
            gc.collect()
            take_output()
        robot._send(f"{unsent}done {status}\n")
        runner.open_streams()
        robot._may_batch = True
        await_case()


def serve(path: str) -> None:
    take_streams()
    runner.open_streams()
    code, text = runner.load(path)
    names = runner.new_globals()
    gc.freeze()

    robot._tell("ready", 0, "")
    await_case()
    while FORKS and not fork_case():
        await_case()
    if "GRIDLAB_WARM" in os.environ:
        run_warm(code, text)
    start_clock(runner.SAMPLE_SECONDS, runner.sampler())
    os._exit(runner.run_case(code, names))


if __name__ == "__main__":
    # The program replaces this module as `__main__`, so something else must keep it alive.
    sys.modules["_gridlab_server"] = sys.modules["__main__"]
    # A project may have a module of this name.
    del sys.modules["runner"]
    try:
        serve(sys.argv[1])
    except OSError as failure:
        if robot._to_judge < 0:
            raise
        robot._tell("fault", 0, str(failure))
