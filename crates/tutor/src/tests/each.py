"""Compiles and runs program.py once for each line of input, and tells what went wrong."""

import contextlib
import io
import sys
import traceback
from pathlib import Path

for _ in sys.stdin:
    requests, sys.stdin = sys.stdin, io.StringIO("3 4 5\n")
    try:
        code = compile(Path("program.py").read_text(encoding="utf-8"), "program.py", "exec")
        with contextlib.redirect_stdout(io.StringIO()):
            exec(code, {})
    except SyntaxError as error:
        place = f"program.py:{error.lineno}:{error.offset}"
        print(f"{place}: error: {type(error).__name__}: {error.msg}")
    except Exception as error:
        line = traceback.extract_tb(error.__traceback__)[-1].lineno
        print(f"crash at program.py:{line}\n{type(error).__name__}: {error}")
    sys.stdin = requests
    print(end="\0", flush=True)
