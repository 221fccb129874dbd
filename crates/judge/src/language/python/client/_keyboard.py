"""Gives a program its input a line at a time, and tells the judge when it asks.

protocol/wire.rs describes the protocol.
"""

from __future__ import annotations

import io
import os
import sys

import robot

# A program that asks for more at once is not written for a keyboard.
LARGEST_TYPED_READ = 8192
# Later reads fill the buffer, which is quicker. Every reader of `sys.stdin` shares that buffer.
MOST_TYPED_READS = 64
MOST_TOLD_ENDS = 2


class Keyboard:
    def __init__(self) -> None:
        self.typed_reads = 0
        self.told_ends = 0
        self.told_printed = 0

    def stream(self) -> io.TextIOWrapper:
        # Over a subclass, the layers above would be slower for every line.
        file = io.FileIO(0, closefd=False)
        vars(file).update(readinto=self.readinto, readall=self.readall)
        return io.TextIOWrapper(io.BufferedReader(file, LARGEST_TYPED_READ), encoding="utf-8")

    def readinto(self, buffer: memoryview) -> int:
        taken = self.take(len(buffer))
        buffer[: len(taken)] = taken
        return len(taken)

    def readall(self) -> bytes:
        return b"".join(iter(lambda: self.take(1 << 16), b""))

    def take(self, room: int) -> bytes:
        taken = os.read(0, room)
        if not taken and self.told_ends < MOST_TOLD_ENDS:
            self.told_ends += 1
            self.tell(0)
        if not taken or self.typed_reads == MOST_TYPED_READS:
            return taken
        self.typed_reads += 1
        self.tell(len(taken))
        length = taken.find(b"\n") + 1
        if room > LARGEST_TYPED_READ or length in (0, len(taken)):
            return taken
        os.lseek(0, length - len(taken), os.SEEK_CUR)
        return taken[:length]

    def tell(self, taken: int) -> None:
        try:  # noqa: SIM105
            sys.stdout.flush()
        except (AttributeError, OSError, ValueError):
            pass
        try:
            printed = os.lseek(1, 0, os.SEEK_END)
        except OSError:
            return
        if printed != self.told_printed or not taken:
            self.told_printed = printed
            robot._tell("read", 0, f"{os.lseek(0, 0, os.SEEK_CUR) - taken} {printed}")
