from robot import can_move, display, move_robot

rooms = 1
while can_move("E"):
    move_robot("E")
    rooms = rooms + 1
display(rooms)
