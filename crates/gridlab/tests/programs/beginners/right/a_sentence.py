# gridlab: under-control
pieces = {}
for i in range(int(input("Number of pieces: "))):
    x, y, kind = input("Piece: ").split()
    pieces[int(x), int(y)] = kind
attacked = []
for x, y in pieces:
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            if (dx * dy == 0) == (pieces[x, y] == "Rook"):
                a, b = x + dx, y + dy
                while a in range(11) and b in range(11) and (a, b) not in pieces:
                    attacked.append((a, b))
                    a, b = a + dx, b + dy
print("There are", len(set(attacked)), "squares under control.")
