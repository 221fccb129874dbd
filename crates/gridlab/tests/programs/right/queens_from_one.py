# gridlab: queens
def queens(n):
    evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1, *odds[3:], 5]
    elif n % 6 == 3:
        evens, odds = [*evens[1:], 2], [*odds[2:], 1, 3]
    return evens + odds


n = int(input("Número de reinas: "))
print("Tablero de", n, "x", n)
if n in (2, 3):
    print("No existe solución")
else:
    for column, row in enumerate(queens(n), 1):
        print(f"Reina {column}: fila {row}")
