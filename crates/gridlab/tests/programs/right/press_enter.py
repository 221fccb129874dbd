# gridlab: robot-square
"""The robot walks east to the wall: n - 1 moves, where n is the side."""
from robot import can_move, display, move_robot

input("Press Enter to start")
side = 1
while can_move("E"):
    move_robot("E")
    side += 1
    display("Rooms:", side)
    input()
display(side * side)
input("Press Enter to close this window")
