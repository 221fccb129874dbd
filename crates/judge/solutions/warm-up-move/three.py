from robot import move_robot

move_robot("E")
move_robot("E")
move_robot("S")
