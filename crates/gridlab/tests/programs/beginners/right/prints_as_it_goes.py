# gridlab: robot-square
# The robot takes n - 1 steps.
from robot import *

n = 1
while can_move("E") == True:
    move_robot("E")
    n = n + 1
    print("now at", n)
display(f"There are {n ** 2} rooms")
input("Press Enter to finish")
