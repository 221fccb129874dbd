# gridlab: robot-square
from robot import can_move, display, move_robot

while can_move("E"):
    move_robot("E")
    move_robot("W")
display(1)
