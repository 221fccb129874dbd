import math


def distance(opening: float, radians: float) -> float:
    # TODO: this is only the way to the ceiling.
    return 1 / math.sin(radians)


width, degrees = map(float, input().split())
print(distance(width, math.radians(degrees)))
