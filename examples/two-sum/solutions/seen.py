from __future__ import annotations

wanted = int(input())
seen: dict[int, int] = {}
for position, number in enumerate(map(int, input().split()), start=1):
    if wanted - number in seen:
        print(seen[wanted - number], position)
        break
    seen[number] = position
else:
    print("none")
