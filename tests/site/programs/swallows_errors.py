# gridlab: robot-square
from robot import move_robot

while True:
    try:  # noqa: SIM105
        move_robot("E")
    except BaseException:
        pass
