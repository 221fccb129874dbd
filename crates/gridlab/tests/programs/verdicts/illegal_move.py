# gridlab: robot-square
from robot import display, move_robot

for step in range(3):
    move_robot("E")
display(16)
