from robot import can_move, move_robot

# can_move("E") asks whether this room has a door to the east.
# TODO: this moves only once. Make it go on to the end.
if can_move("E"):
    move_robot("E")
