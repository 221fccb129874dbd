# gridlab: robot-square
from robot import can_move, display, move_robot

side = 0
while can_move("E"):
    move_robot("E")
    side += 1
display(side * side)
