from __future__ import annotations


def controlled(pieces: list[tuple[int, int, str]]) -> int:
    """Each piece is x, y, and "Rook" or "Bishop"."""
    # TODO: count the empty squares that some piece attacks.
    return 0


lines = [input().split() for _ in range(int(input()))]
print(controlled([(int(x), int(y), kind) for x, y, kind in lines]))
