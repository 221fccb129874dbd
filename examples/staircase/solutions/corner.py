# Goes to the corner in the south-west, and then along the floor.
# moves: 2n - 2
from robot import can_move, display, move_robot


def walk(direction: str) -> int:
    moves = 0
    while can_move(direction):
        move_robot(direction)
        moves += 1
    return moves


walk("S")
walk("W")
n = walk("E") + 1
display(n * (n + 1) // 2)
