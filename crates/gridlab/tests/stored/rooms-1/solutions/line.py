from robot import can_move, display, move_robot

while can_move("W"):
    move_robot("W")
rooms = 1
while can_move("E"):
    move_robot("E")
    rooms += 1
display(rooms)
