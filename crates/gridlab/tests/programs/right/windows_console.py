# gridlab: robot-square
# moves: h - 1
import msvcrt
import os
import subprocess
from time import sleep

from robot import can_move, display, move_robot

subprocess.run("cls", shell=True, check=True)
side = 1
while can_move("E"):
    os.system("cls" if os.name == "nt" else "clear")
    move_robot("E")
    sleep(0.5)
    side += 1
display(side * side)
msvcrt.getch()
