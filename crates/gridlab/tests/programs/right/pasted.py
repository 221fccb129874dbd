# gridlab: robot-square
# moves: h – 1
from robot import can_move, display, move_robot

side = 1
while can_move(“E”):
    move_robot(‘E’)
    side += 1
display(“That’s”, side * side, “rooms”)
