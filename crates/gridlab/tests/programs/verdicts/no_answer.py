# gridlab: magic-square
n = int(input())
