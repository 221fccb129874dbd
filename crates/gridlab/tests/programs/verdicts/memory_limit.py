# gridlab: robot-square
from robot import display

seen = [0] * 10**10
display(len(seen))
