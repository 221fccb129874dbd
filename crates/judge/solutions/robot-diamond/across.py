# Finds a slope, then takes a staircase to the opposite one.
# moves: 2h - 3
from robot import can_move, display, move_robot

while all(can_move(direction) for direction in "NSEW"):
    move_robot("N")
vertical = "N" if can_move("N") else "S"
horizontal = "E" if can_move("E") else "W"
across: int = 0
while can_move(vertical) or can_move(horizontal):
    move_robot(vertical if can_move(vertical) else horizontal)
    across += 1
display(across * across // 2 + across + 1)
