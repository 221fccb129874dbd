# gridlab: robot-rectangle
from robot import can_move, move_robot, display

width = 1
height = 1
while can_move("E"):
    move_robot("E")
    widht = width + 1
while can_move("S"):
    move_robot("S")
    height = height + 1
display(width * height)
