# gridlab: robot-square
from robot import can_move, move_robot, display

side = 1
while can_move("E"):
    side += 1
display(side * side)
