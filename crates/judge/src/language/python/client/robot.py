"""The robot: can_move("N"), move_robot("N") and display(x). Run programs with `gridlab run`."""

from __future__ import annotations

import os
import sys

__all__ = ["can_move", "display", "move_robot"]

_SIDES = {"N": 1, "S": 2, "E": 4, "W": 8}

# The runner sets these.
_from_judge = -1
_to_judge = -1
_doors = 0
_asked_badly = False


def can_move(direction: str) -> bool:
    """Whether this room has a door to the "N", "S", "E" or "W". Asking is free."""
    global _asked_badly
    try:
        return _doors & _SIDES[direction] != 0
    except (KeyError, TypeError):
        if not _asked_badly:
            _asked_badly = True
            _tell("ask", sys._getframe(1).f_lineno, str(direction))
        return False


def move_robot(direction: str) -> None:
    """Goes through a door, which costs one move."""
    global _doors
    _tell("move", sys._getframe(1).f_lineno, str(direction))
    reply = os.read(_from_judge, 1)
    if reply < b"a":
        os._exit(0)
    _doors = reply[0] - 97


def display(*message: object) -> None:
    """Shows numbers or text, as print does. Give it the number of rooms."""
    _tell("say", sys._getframe(1).f_lineno, " ".join(map(str, message)))


def _tell(verb: str, line: int | None, text: str) -> None:
    if _to_judge < 0:
        sys.exit("Run this program with `gridlab run`.")
    text = text.replace("\\", "\\\\").replace("\n", "\\n")
    data = f"{verb} {line or 0} {text}\n".encode("utf-8", "replace")
    while data:
        data = data[os.write(_to_judge, data) :]
