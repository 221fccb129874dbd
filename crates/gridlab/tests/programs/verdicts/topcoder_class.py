# gridlab: under-control
WAYS = {
    "Rook": [(0, 1), (1, 0), (0, -1), (-1, 0)],
    "Bishop": [(1, 1), (1, -1), (-1, 1), (-1, -1)],
}


class UnderControl:
    def howMany(self, pieces):
        board = {(int(x), int(y)): kind for x, y, kind in map(str.split, pieces)}
        attacked = set()
        for (x, y), kind in board.items():
            for dx, dy in WAYS[kind]:
                at = (x + dx, y + dy)
                while 0 <= at[0] < 11 and 0 <= at[1] < 11 and at not in board:
                    attacked.add(at)
                    at = (at[0] + dx, at[1] + dy)
        return len(attacked)
