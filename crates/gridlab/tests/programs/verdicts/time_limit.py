# gridlab: queens
n = int(input())
while n > 0: n = n + 0
