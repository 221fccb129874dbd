# gridlab: under-control
count = int(input())
pieces = {}
for i in range(count):
    x, y, kind = input().split()
    pieces[(int(x), int(y))] = kind

attacked = set()
for (x, y), kind in pieces.items():
    if kind == "Rook" or "rook":
        ways = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    else:
        ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    for dx, dy in ways:
        a, b = x + dx, y + dy
        while 0 <= a <= 10 and 0 <= b <= 10 and (a, b) not in pieces:
            attacked.add((a, b))
            a, b = a + dx, b + dy
print(len(attacked))
