"""The robot: can_move("N"), move_robot("N") and display(x). Run programs with `gridlab run`."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

__all__ = ["can_move", "display", "move_robot"]

_SIDES = {"N": 1, "S": 2, "E": 4, "W": 8}
_STRIDES = {"N": 1 << 16, "S": -1 << 16, "E": 1, "W": -1}
_MOST_UNSENT = 64

# The runner sets these.
_from_judge = -1
_to_judge = -1
_doors = 0
# For each of the program's files, what follows the number of a line.
_files: dict[str, str] = {}
# Whether lines that need no reply may wait in the outbox.
_may_batch = False
_abandon_case = os._exit

_asked_badly = False
_outbox: list[str] = []
_place = 0
# The doors of each room that the robot has left. Going back there needs no reply.
_seen: dict[int, int] = {}


def can_move(direction: str) -> bool:
    """Whether this room has a door to the "N", "S", "E" or "W". Asking is free."""
    global _asked_badly
    try:
        return _doors & _SIDES[direction] != 0
    except (KeyError, TypeError):
        if not _asked_badly:
            _asked_badly = True
            _tell("ask", _line(sys._getframe(1)), str(direction))
        return False


def move_robot(direction: str) -> None:
    """Goes through a door, which costs one move."""
    global _doors, _place
    line = _line(sys._getframe(1))
    direction = str(direction)
    if _may_batch and _doors & _SIDES.get(direction, 0):
        _seen[_place] = _doors
        _place += _STRIDES[direction]
        if _place in _seen and len(_outbox) < _MOST_UNSENT:
            _outbox.append(f"step {line} {direction}\n")
            _doors = _seen[_place]
            return
    _tell("move", line, direction)
    reply = os.read(_from_judge, 1)
    if reply < b"a":
        _abandon_case(0)
    _doors = reply[0] - 97


def display(*message: object) -> None:
    """Shows numbers or text, as print does. Give it the number of rooms."""
    may_wait = _may_batch and len(_outbox) < _MOST_UNSENT
    _tell("say", _line(sys._getframe(1)), " ".join(map(str, message)), may_wait)


def _line(frame: FrameType | None) -> str:
    """The line that the program's innermost call is on."""
    while frame:
        file = _files.get(frame.f_code.co_filename)
        if file is not None:
            return f"{frame.f_lineno or 0}{file}"
        frame = frame.f_back
    return "0"


def _tell(verb: str, line: str | int, text: str, may_wait: bool = False) -> None:
    text = text.replace("\\", "\\\\").replace("\n", "\\n")
    text = f"{verb} {line} {text}\n"
    if may_wait:
        _outbox.append(text)
    else:
        _send(_take_outbox() + text if _outbox else text)


def _take_outbox() -> str:
    lines = "".join(_outbox)
    _outbox.clear()
    return lines


def _send(lines: str) -> None:
    if _to_judge < 0:
        sys.exit("Run this program with `gridlab run`.")
    data = lines.encode("utf-8", "replace")
    while data:
        data = data[os.write(_to_judge, data) :]
