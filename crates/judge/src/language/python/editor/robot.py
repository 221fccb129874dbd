"""The robot for your editor's Run button and debugger. It walks the one world below.

You may redraw that world. `gridlab run` brings its own robot. Do not hand this file in.
"""

_WORLD = [
    "WORLD",
]
_MAX_MOVES = 2000
# Down, right, and the arrow that is left in the door.
_WAYS = {"N": (-1, 0, "^"), "S": (1, 0, "v"), "E": (0, 2, ">"), "W": (0, -2, "<")}

_map = [list(line) for line in _WORLD]
_row = next(number for number, line in enumerate(_WORLD) if "S" in line)
_column = _WORLD[_row].index("S")
_path: list[str] = []


def can_move(direction: str) -> bool:
    """Whether this room has a door to the "N", "S", "E" or "W". Asking is free."""
    if direction not in _WAYS:
        return False
    down, right, _ = _WAYS[direction]
    return _WORLD[_row + down][_column + right] == " "


def move_robot(direction: str) -> None:
    """Goes through a door, which costs one move."""
    global _row, _column
    if not can_move(direction):
        _show()
        raise RuntimeError(f"There is no door to the {direction!r}.")
    if len(_path) == _MAX_MOVES:
        raise RuntimeError(f"The robot has made {_MAX_MOVES} moves, and does not stop.")
    down, right, arrow = _WAYS[direction]
    _map[_row + down][_column + right] = arrow
    _row += 2 * down
    _column += 2 * right
    _path.append(direction)


def display(*message: object) -> None:
    """Shows numbers or text, as print does. Give it the number of rooms."""
    _show()
    print("Display:", *message)


def _show() -> None:
    for row, line in enumerate(_map):
        text = "".join(line)
        print(text[:_column] + "@" + text[_column + 1 :] if row == _row else text)
    print(f"Path from S to @: {''.join(_path)} (moves: {len(_path)})")
