# gridlab: robot-rectangle
from robot import can_move, move_robot, display


def measure(way):
    rooms = 1
    while can_move(way):
        move_robot(way)
        rooms += 1
        return rooms


display(measure("E") * measure("S"))
