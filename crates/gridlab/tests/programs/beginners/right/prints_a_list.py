# gridlab: queens
n = int(input("How many queens? "))
if n in (2, 3):
    print("none")
else:
    evens, odds = list(range(1, n, 2)), list(range(0, n, 2))
    if n % 6 == 2:
        odds = [2, 0] + odds[3:] + [4]
    if n % 6 == 3:
        evens, odds = evens[1:] + [1], odds[2:] + [0, 2]
    print(evens + odds)
