# Sets of squares as the bits of a number. A twelfth column, always blocked, is the edge.
from __future__ import annotations

BOARD = sum(1 << (12 * y + x) for x in range(11) for y in range(11))
STEPS = {"Rook": (1, 12), "Bishop": (11, 13)}


class UnderControl:
    def howMany(self, pieces: tuple[str, ...]) -> int:
        sets = dict.fromkeys(STEPS, 0)
        for x, y, kind in map(str.split, pieces):
            sets[kind] |= 1 << (12 * int(y) + int(x))
        empty = BOARD & ~sum(sets.values())
        controlled = 0
        for kind, steps in STEPS.items():
            for step in steps:
                up = down = sets[kind]
                while up or down:
                    up, down = (up << step) & empty, (down >> step) & empty
                    controlled |= up | down
        return f"{controlled:b}".count("1")


if __name__ == "__main__":
    raise SystemExit(UnderControl().howMany(("0 0 Rook",)))
