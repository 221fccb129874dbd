"""Reports the syntax error of program.py, if it has one, in the form that C++ compilers use."""

import sys

try:
    with open("program.py", encoding="utf-8") as source:
        compile(source.read(), "program.py", "exec")
except SyntaxError as error:
    place = f"program.py:{error.lineno or 1}:{error.offset or 1}"
    sys.exit(f"{place}: error: {type(error).__name__}: {error.msg}")
except (ValueError, RecursionError, MemoryError) as error:
    sys.exit(f"program.py:1:1: error: {type(error).__name__}: {error}")
