from robot import can_move, move_robot

WAYS = [("N", "S", 0, 1), ("S", "N", 0, -1),
        ("E", "W", 1, 0), ("W", "E", -1, 0)]


def count_rooms(x, y, seen):
    seen.add((x, y))
    for way, back, dx, dy in WAYS:
        is_new = (x + dx, y + dy) not in seen
        if is_new and can_move(way):
            move_robot(way)
            count_rooms(x + dx, y + dy, seen)
            move_robot(back)
    return len(seen)
