# gridlab: robot-rectangle
import math
import robot


def walk(way):
    if not robot.can_move(way):
        return 1
    robot.move_robot(way)
    return 1 + walk(way)


robot.display(math.fabs(walk("E") * walk("S")))
