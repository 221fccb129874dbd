def choose(board: str, me: str) -> int:
    """Squares are numbered from 0 at the top left to 8 at the bottom right."""
    # TODO: this takes the first free square.
    return board.index(".")


marks = input() + input() + input()
square = choose(marks, "X" if marks.count(".") % 2 == 1 else "O")
print("abc"[square % 3] + str(3 - square // 3))
