# gridlab: robot-anywhere
# Measures each side from wall to wall.
# moves: 2h + 2w - 4
from robot import can_move, display, move_robot


def rooms_between(one_end: str, other_end: str) -> int:
    while can_move(one_end):
        move_robot(one_end)
    rooms = 1
    while can_move(other_end):
        move_robot(other_end)
        rooms += 1
    return rooms


display(rooms_between("N", "S") * rooms_between("W", "E"))
