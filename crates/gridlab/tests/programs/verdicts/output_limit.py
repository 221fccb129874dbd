# gridlab: robot-square
while True: print("." * 60)
