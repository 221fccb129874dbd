#!/usr/bin/env python3
"""Plays gridlab against samuel (`pip install samuel`), and prints wins, draws and losses.

Each three-ply opening is played with both colours. samuel runs in a process of its own, at a fixed
depth, with its opening book, its endgame databases and the whole game's history. Its opponent is
`gridlab checkers play --level expert`, on one thread. For each move it gets the mean time of
samuel's moves so far, and keeps none that it does not use. The exit status is 1 if gridlab scores
under 85%, loses a game, or uses more processor time than samuel in all.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

TARGET = 0.85
IDLE_PLIES = 80
# What gridlab gets for a move until samuel has made enough for a mean.
FIRST_SECONDS = 0.01
FIRST_MOVES = 10

# Calls samuel's functions by name, and answers with the result and the processor time.
SERVER = """
import json, os, sys, time
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
from samuel import engine
for line in sys.stdin:
    name, arguments = json.loads(line)
    start = time.process_time()
    result = getattr(engine, name)(*arguments)
    print(json.dumps([result, time.process_time() - start]), file=answers, flush=True)
"""


def pieces(fen: str) -> frozenset[str]:
    """The pieces of a FEN, such as `WK10`, whatever their order."""
    lists = fen.strip().rstrip(".").split(":")[1:]
    return frozenset(
        side[0] + item for side in lists if side for item in side[1:].split(",") if item
    )


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass
class Gridlab:
    """The player under test, which also lists the legal moves for both sides."""

    program: str
    seconds: float = 0.0

    def ask(self, *arguments: str) -> Any:
        command = [self.program, "checkers", *arguments, "--json"]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    def moves(self, fen: str) -> dict[str, str]:
        """Each legal move, with the FEN after it."""
        answer = self.ask("moves", "--fen", fen)
        return dict(zip(answer["moves"], answer["positions"], strict=True))


class Expert:
    """One game of `gridlab checkers play`, charged to `gridlab`."""

    def __init__(self, gridlab: Gridlab, fen: str, side: str, seconds: float) -> None:
        self.gridlab = gridlab
        self.seconds_before = gridlab.seconds
        self.reply = ""
        rival = "white" if side == "B" else "black"
        options = ["--level", "expert", "--fen", fen, "--side", rival, "--time", f"{seconds:.4f}"]
        command = [gridlab.program, "checkers", "play", "--threads", "1", *options]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.send("")

    def send(self, line: str) -> None:
        """Types `line`, if there is one, and reads up to the next prompt."""
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        if line:
            self.process.stdin.write(f"{line}\n".encode())
        text = b""
        while not text.endswith(b"> "):
            text += self.process.stdout.read(4096) or sys.exit(f"gridlab stopped after {text!r}")
        # The clock's time is an upper bound, until the process ends and its true use is known.
        self.gridlab.seconds += time.perf_counter() - start
        self.reply = "".join(re.findall(r"gridlab plays ([-x\d]+)", text.decode()))

    def tell(self, move: str, seconds: float) -> None:
        self.send(f"time {seconds:.4f}")
        self.send(move)

    def close(self) -> None:
        start = children_seconds()
        self.process.communicate()
        self.gridlab.seconds = self.seconds_before + children_seconds() - start


class Samuel:
    def __init__(self, data: Path, depth: int) -> None:
        files = [data / name for name in ("opening.gbk", "2pc.cdb", "3pc.cdb", "4pc.cdb")]
        if not all(file.is_file() for file in files):
            sys.exit(f"samuel's data is not in {data}: run `pip install samuel`, or give --data")
        self.seconds = 0.0
        self.searches = 0
        self.process = subprocess.Popen(
            [sys.executable, "-c", SERVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.call("init", *map(str, files))
        self.call("setlevel", 3, depth, 60)

    def call(self, name: str, *arguments: object) -> tuple[Any, float]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps([name, arguments]), file=self.process.stdin, flush=True)
        result, seconds = json.loads(self.process.stdout.readline())
        return result, seconds

    def mean_seconds(self) -> float:
        return self.seconds / self.searches if self.searches >= FIRST_MOVES else FIRST_SECONDS

    def board(self) -> frozenset[str]:
        return pieces(self.call("getFEN")[0])

    def tell(self, move: str, fen_after: str) -> None:
        """Enters a move jump by jump, in samuel's numbering: padded, from 5 at square 4."""
        squares = [divmod(int(square) - 1, 4) for square in move.replace("x", "-").split("-")]
        cells = [5 + 4 * row + (row + 1) // 2 + 3 - column for row, column in squares]
        for start, end in pairwise(cells):
            self.call("hmove", start, end)
        if self.board() != pieces(fen_after):
            sys.exit(f"samuel did not follow {move} to {fen_after}")

    def choose(self, side: str, legal: dict[str, str]) -> str:
        colour = 1 if side == "B" else 2
        self.call("setcomputercolour", colour)
        self.seconds += self.call("cmove", str(colour))[1]
        self.searches += 1
        board = self.board()
        for move, fen in legal.items():
            if pieces(fen) == board:
                return move
        sys.exit(f"samuel played none of {', '.join(legal)}")


def openings(gridlab: Gridlab, start: str, count: int, seed: int) -> list[list[str]]:
    """Different positions after three plies, leaving out those that drop a man."""
    lines: dict[str, list[str]] = {start: []}
    for _ in range(3):
        lines = {
            after: [*line, move]
            for fen, line in lines.items()
            for move, after in gridlab.moves(fen).items()
        }
    fair = [
        line
        for fen, line in lines.items()
        if abs(gridlab.ask("best", "--fen", fen, "--depth", "10")["score"]) < 50
    ]
    if count > len(fair):
        sys.exit(f"there are only {len(fair)} openings")
    return random.Random(seed).sample(fair, count)


def play(
    gridlab: Gridlab, samuel: Samuel, fen: str, opening: list[str], ours: str
) -> tuple[str, list[str]]:
    """One game: `win`, `draw` or `loss` for gridlab, which plays `B` or `W`, and its moves."""
    samuel.call("newgame")
    for move in opening:
        fen = gridlab.moves(fen)[move]
        samuel.tell(move, fen)
    expert = Expert(gridlab, fen, ours, samuel.mean_seconds())
    moves, since_progress = [*opening], [fen]
    while legal := gridlab.moves(fen):
        if since_progress.count(fen) >= 3 or len(since_progress) > IDLE_PLIES:
            break
        if fen[0] == ours:
            move = expert.reply
            samuel.tell(move, legal[move])
        else:
            move = samuel.choose(fen[0], legal)
            expert.tell(move, samuel.mean_seconds())
        if "x" in move or f"{fen[0]}K{move.split('-')[0]}" not in pieces(fen):
            since_progress.clear()
        fen = legal[move]
        moves.append(move)
        since_progress.append(fen)
    expert.close()
    return ("draw" if legal else "loss" if fen[0] == ours else "win"), moves


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gridlab", default="target/release/gridlab", help="the binary")
    parser.add_argument("--openings", type=int, default=100, help="each gives two games")
    parser.add_argument("--depth", type=int, default=12, help="samuel's search depth")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    parser.add_argument(
        "--data",
        type=Path,
        default=Path(sys.prefix, "share/samuel/data"),
        help="samuel's data",
    )
    parser.add_argument("--moves", action="store_true", help="print every game, not only losses")
    options = parser.parse_args()
    if options.openings < 1:
        parser.error("--openings is at least 1")

    gridlab, samuel = Gridlab(options.gridlab), Samuel(options.data, options.depth)
    start = gridlab.ask("moves")["fen"]
    # Both sides have their endgame tables on disk before the clocks start.
    gridlab.ask("best", "--fen", "B:W30:B25")
    results: Counter[str] = Counter()
    for opening in openings(gridlab, start, options.openings, options.seed):
        for ours in "BW":
            result, moves = play(gridlab, samuel, start, opening, ours)
            results[result] += 1
            told = f"{results.total():3}  {' '.join(opening):20} as {ours}: {result}"
            print(f"{told} in {len(moves)} plies", flush=True)
            if result == "loss" or options.moves:
                print("     ", *moves)
    samuel.process.communicate()

    score = (results["win"] + results["draw"] / 2) / results.total()
    print(
        f"wins {results['win']}, draws {results['draw']}, losses {results['loss']}: "
        f"{score:.1%} (target {TARGET:.0%})"
    )
    print(
        f"processor time: gridlab {gridlab.seconds:.1f} s, samuel {samuel.seconds:.1f} s",
        end=" ",
    )
    print(f"({1000 * samuel.seconds / samuel.searches:.0f} ms a move)")
    is_met = score >= TARGET and not results["loss"] and gridlab.seconds <= samuel.seconds
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
