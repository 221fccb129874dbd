# gridlab: robot-square
from robot import can_move, move_robot, display

side = 1


def step():
    move_robot("E")
    side += 1


while can_move("E"):
    step()
display(side * side)
