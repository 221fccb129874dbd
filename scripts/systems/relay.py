"""Carries out the orders that relay.c leaves in a folder, with Debian's compilers for Windows."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path, PureWindowsPath

TOOLS = {
    "g++": ["x86_64-w64-mingw32-g++-posix"],
    "addr2line": ["x86_64-w64-mingw32-addr2line"],
    "rustc": ["/usr/bin/rustc", "--target=x86_64-pc-windows-gnu"],
}


def for_linux(argument: str) -> str:
    """With the Linux name of the Windows path that it ends in, if any."""
    found = re.fullmatch(r"(.*?)([A-Z]:\\.*)", argument)
    if not found:
        return argument
    asked = ["wine", "winepath", "--unix", found[2]]
    return found[1] + subprocess.run(asked, capture_output=True, check=True).stdout.decode().strip()


def carry_out(order: Path) -> None:
    folder, tool, *arguments = order.read_text("utf-8").split("\0")[:-1]
    order.unlink()
    ran = subprocess.run(
        TOOLS[PureWindowsPath(tool).stem] + [for_linux(argument) for argument in arguments],
        cwd=for_linux(folder),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    printed = ran.stdout.replace(b"host: x86_64-unknown-linux-", b"host: x86_64-pc-windows-")
    draft = order.with_suffix(".answer")
    draft.write_bytes(bytes([ran.returncode & 0xFF]) + printed)
    draft.rename(order.with_suffix(".outcome"))


def main() -> None:
    parent = os.getppid()
    while os.getppid() == parent:
        for order in Path(sys.argv[1]).glob("*.order"):
            carry_out(order)
        time.sleep(0.01)


if __name__ == "__main__":
    main()
