from robot import can_move, move_robot

while can_move("E"):
    move_robot("E")
