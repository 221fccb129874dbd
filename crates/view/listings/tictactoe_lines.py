LINES = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8),
    (0, 3, 6), (1, 4, 7), (2, 5, 8),
    (0, 4, 8), (2, 4, 6),
]


def winning_square(board, me):
    for line in LINES:
        marks = [board[i] for i in line]
        if marks.count(me) == 2 and "." in marks:
            return line[marks.index(".")]
    return None
