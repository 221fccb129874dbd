# gridlab: checkers-moves
turn, white, black = input().split(":")


def place(number):
    row = (number - 1) // 4
    return row, 2 * ((number - 1) % 4) + 1 - row % 2


def read(part):
    return {place(int(s.lstrip("K"))): s[0] == "K" for s in part[1:].split(",") if s}


NUMBER = {place(number): number for number in range(1, 33)}
own, other = (read(black), read(white)) if turn == "B" else (read(white), read(black))
forward = 1 if turn == "B" else -1


def jump(path, ways, taken):
    r, c = path[-1]
    went_on = False
    for dr, dc in ways:
        over, to = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
        free = to in NUMBER and to not in other and (to not in own or to == path[0])
        if over in other and over not in taken and free:
            jump(path + [to], ways, taken + [over])
            went_on = True
    if not went_on and taken:
        print("x".join(str(NUMBER[at]) for at in path))


for (r, c), king in own.items():
    ways = [(dr, dc) for dr in (1, -1) for dc in (1, -1) if king or dr == forward]
    jump([(r, c)], ways, [])
    for dr, dc in ways:
        to = (r + dr, c + dc)
        if to in NUMBER and to not in own and to not in other:
            print(f"{NUMBER[r, c]}-{NUMBER[to]}")
