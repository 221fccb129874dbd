# Measures one side, and goes home.
# moves: 2h
from robot import can_move, display, move_robot

side = 1
while can_move("E"):
    move_robot("E")
    side += 1
while can_move("W"):
    move_robot("W")
display(side * side)
