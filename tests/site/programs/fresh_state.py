# gridlab: robot-square
# Right only if nothing is left of the case before. Its cost depends on the random numbers.
import builtins
import decimal
import math
import os
import random
import statistics
import sys
import threading
import time

import robot

assert "side" not in globals() and not hasattr(builtins, "mark") and not hasattr(robot, "mark")
assert math.pi > 3 and decimal.getcontext().prec == 28 and "MARK" not in os.environ
side = 1


def walk():
    global side
    while robot.can_move("E"):
        robot.move_robot("E")
        side += 1


threading.stack_size(1 << 24)
walker = threading.Thread(target=walk)
walker.start()
walker.join()
for _ in range(random.randrange(5)):
    if robot.can_move("S"):
        robot.move_robot("S")
time.sleep(0.0001)
robot.display(statistics.median([side * side]))

if side == 7:
    robot.mark = True
if side == 2:
    builtins.mark = True
if side == 3:
    math.pi = 3
if side == 4:
    decimal.getcontext().prec = 3
if side == 5:
    os.environ["MARK"] = "1"
if side == 6:
    sys.stdout.close()
    os._exit(0)
