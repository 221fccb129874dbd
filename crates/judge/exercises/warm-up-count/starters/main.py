from robot import can_move, display, move_robot

# display(number) gives the answer.
rooms = 0
while can_move("E"):
    move_robot("E")
    # TODO: count the rooms.
display(rooms)
