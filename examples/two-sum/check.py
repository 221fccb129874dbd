"""Called as: check.py INPUT ANSWER FEEDBACK_DIR < output. Exits with 42 if right, 43 if wrong."""

import sys
from pathlib import Path
from typing import NoReturn

input_file, answer_file, feedback_folder = map(Path, sys.argv[1:4])


def wrong(message: str) -> NoReturn:
    (feedback_folder / "teammessage.txt").write_text(message)
    sys.exit(43)


wanted, *numbers = map(int, input_file.read_text().split())
words = sys.stdin.read().split()

# The teacher's answer tells whether there is a pair, so this file need not solve the problem.
if words == ["none"]:
    if answer_file.read_text().split() != ["none"]:
        wrong(f"There are two numbers whose sum is {wanted}.")
    sys.exit(42)

try:
    first, second = map(int, words)
except ValueError:
    wrong("Print two positions, or the word none.")
if first == second or min(first, second) < 1 or max(first, second) > len(numbers):
    wrong(f"Print two different positions, from 1 to {len(numbers)}.")
total = numbers[first - 1] + numbers[second - 1]
if total != wanted:
    wrong(f"The numbers at {first} and {second} have the sum {total}, not {wanted}.")
sys.exit(42)
