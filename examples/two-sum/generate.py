"""Reads a seed and the group's `with`, and prints one input."""

import random

random.seed(int(input()))
length = int(input())
print(random.randint(2, 4 * length))
print(*(random.randint(1, 2 * length) for _ in range(length)))
