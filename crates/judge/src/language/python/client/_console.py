"""Stands in for the console, at which nobody sits."""

from __future__ import annotations

import os
import sys

# A longer pause is not one that anybody sits through.
LONGEST_SKIPPED_SECONDS = 10
CONSOLE_COMMANDS = {"chcp", "clear", "cls", "color", "pause", "title"}


def skip_pauses() -> None:
    """A pause is for a person who watches, unless it gives another thread time."""
    import time

    really_sleep = time.sleep

    def sleep(seconds: float) -> None:
        has_threads = getattr(sys.modules.get("threading"), "active_count", int)() > 1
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
