"""Only for your editor: `gridlab run` brings the real robot."""

_HOW = "Run this program with `gridlab run`."


def can_move(direction: str) -> bool:
    """Whether this room has a door to the 'N', 'S', 'E' or 'W'. Asking is free."""
    raise SystemExit(_HOW)


def move_robot(direction: str) -> None:
    """Goes through a door, which costs one move."""
    raise SystemExit(_HOW)


def display(*message: object) -> None:
    """Shows a number or a text. The last one with a number in it is the answer."""
    raise SystemExit(_HOW)
