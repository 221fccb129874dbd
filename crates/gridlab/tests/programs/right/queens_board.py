# gridlab: queens
def queens(n):
    evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1, *odds[3:], 5]
    elif n % 6 == 3:
        evens, odds = [*evens[1:], 2], [*odds[2:], 1, 3]
    return evens + odds


n = int(input("How many queens (1-1000)? "))
if n in (2, 3):
    print(f"Sorry, there is no solution for {n} queens.")
    raise SystemExit(1)
for place in queens(n):
    print("." * (place - 1) + "Q" + "." * (n - place))
input("Press Enter to exit")
