def _gridlab_start_driver() -> None:
    import builtins
    import os
    import sys

    # The program's own lines have run by now, and may have read and printed.
    os.lseek(0, 0, os.SEEK_SET)
    sys.stdin = builtins.open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout.write("\x1egridlab driver\n")


_gridlab_start_driver()
