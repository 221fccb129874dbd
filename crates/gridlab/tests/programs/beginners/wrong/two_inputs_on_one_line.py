# gridlab: ricochet
import math

gap = float(input())
angle = math.radians(float(input()))
height = 2
while (height / math.tan(angle)) % 1 > gap:
    height += 2
print(height / math.sin(angle))
