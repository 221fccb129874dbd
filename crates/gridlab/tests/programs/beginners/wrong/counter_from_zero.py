# gridlab: robot-rectangle
from robot import can_move, move_robot, display

width = 0
height = 1
while can_move("E"):
    move_robot("E")
    width += 1
while can_move("S"):
    move_robot("S")
    height += 1
display(width * height)
