# On the padded board every step is 4 or 5, and the edges need no test.
from __future__ import annotations

SQUARE = {number + (number - 1) // 8: number for number in range(1, 33)}
PLACE = {number: place for place, number in SQUARE.items()}


def routes(at: int, steps: list[int], enemies: set[int], empty: set[int]) -> list[list[int]]:
    """Every way to jump on from `at` for as long as that is possible."""
    found = [
        [at, *rest]
        for step in steps
        if at + step in enemies and at + 2 * step in empty
        for rest in routes(at + 2 * step, steps, enemies - {at + step}, empty)
    ]
    return found or [[at]]


def legal_moves(fen: str) -> list[str]:
    turn, *lists = fen.split(":")
    sides = {
        part[0]: {PLACE[int(it.lstrip("K"))]: "K" in it for it in part[1:].split(",") if it}
        for part in lists
    }
    own, enemies = sides[turn], set(sides["W" if turn == "B" else "B"])
    empty = set(SQUARE) - set(own) - enemies
    forwards = [4, 5] if turn == "B" else [-4, -5]
    captures: list[str] = []
    quiet: list[str] = []
    for at, is_king in own.items():
        steps = [4, 5, -4, -5] if is_king else forwards
        quiet += [f"{SQUARE[at]}-{SQUARE[at + step]}" for step in steps if at + step in empty]
        for route in routes(at, steps, enemies, empty | {at}):
            if len(route) > 1:
                captures.append("x".join(str(SQUARE[place]) for place in route))
    return captures or quiet


print(*legal_moves(input()), sep="\n")
