"""Reports the syntax error of program.py, if it has one, in the form that C++ compilers use.

Each argument is another module of the program. It is compiled under the same name, program.py.
"""

import sys

try:
    with open("program.py", encoding="utf-8") as source:
        compile(source.read(), "program.py", "exec")
    for module in sys.argv[1:]:
        import py_compile

        with open(f"{module}.txt", encoding="utf-8") as source:
            compile(source.read(), "program.py", "exec")
        py_compile.compile(f"{module}.txt", f"{module}.pyc", "program.py", doraise=True)
except SyntaxError as error:
    place = f"program.py:{error.lineno or 1}:{error.offset or 1}"
    sys.exit(f"{place}: error: {type(error).__name__}: {error.msg}")
except (ValueError, RecursionError, MemoryError) as error:
    sys.exit(f"program.py:1:1: error: {type(error).__name__}: {error}")
