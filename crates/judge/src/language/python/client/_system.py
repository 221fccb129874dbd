"""What the runner needs of Unix or of Windows."""

from __future__ import annotations

import os
import sys

import robot

if sys.platform == "win32":

    def start_clock(seconds: float, handler: object) -> None:
        """Windows has no timer of processor time."""

    def peak_kilobytes() -> int:
        return 0

    def fork_case() -> bool:
        return True

else:
    # The module `signal` would import `enum`, which is slow.
    import _signal  # type: ignore[import-not-found]
    import resource

    def start_clock(seconds: float, handler: object) -> None:
        _signal.signal(_signal.SIGPROF, handler)
        _signal.setitimer(_signal.ITIMER_PROF, seconds, seconds)

    def kilobytes_of(usage: resource.struct_rusage) -> int:
        return usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)

    def peak_kilobytes() -> int:
        return kilobytes_of(resource.getrusage(resource.RUSAGE_SELF))

    def fork_case() -> bool:
        """True in a new copy of this process; false in this one, once that copy has ended."""
        child = os.fork()
        if child == 0:
            return True
        _, status, usage = os.wait4(child, 0)
        status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        robot._send(f"\nend {status} {kilobytes_of(usage)}\n")
        return False
