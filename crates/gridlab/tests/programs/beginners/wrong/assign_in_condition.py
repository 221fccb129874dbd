# gridlab: queens
n = int(input())
if n = 2 or n == 3:
    print("none")
