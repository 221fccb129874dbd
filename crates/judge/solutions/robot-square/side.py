# Measures one side.
# moves: h - 1
from robot import can_move, display, move_robot

side: int = 1
while can_move("E"):
    move_robot("E")
    side += 1
display(side * side)
