from collections import deque, namedtuple

Point = namedtuple("Point", "x y")


class Board:
    def __init__(self, n):
        self.cells = [["."] * n
                      for _ in range(n)]
        self.me = self

    def __repr__(self):
        print("this must not run")
        return "a board"


def place(board, rows):
    if len(rows) == 2:
        return True
    board.cells[len(rows)][0] = "Q"
    return place(board, rows + [0])


n, word = input().split()
place(Board(2), [])
things = {"queue": deque([Point(1, 2)]), "set": {3}, "large": 10**200}
long = list(range(10**6))
del long
print(word)
things["none"]
