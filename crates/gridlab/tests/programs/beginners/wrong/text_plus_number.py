# gridlab: robot-square
from robot import can_move, move_robot, display

side = 1
while can_move("S"):
    move_robot("S")
    side += 1
display("Rooms: " + side * side)
