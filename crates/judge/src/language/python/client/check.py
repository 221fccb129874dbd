"""Reports the first syntax error in the program's files, in the form that C++ compilers use."""

import sys

with open("modules.txt", encoding="utf-8") as modules:
    others = [f"program-{number}.py" for number, _ in enumerate(modules, 1)]

for name in ["program.py", *others]:
    try:
        with open(name, encoding="utf-8") as source:
            compile(source.read(), name, "exec")
    except SyntaxError as error:
        place = f"{name}:{error.lineno or 1}:{error.offset or 1}"
        sys.exit(f"{place}: error: {type(error).__name__}: {error.msg}")
    except (ValueError, RecursionError, MemoryError) as error:
        sys.exit(f"{name}:1:1: error: {type(error).__name__}: {error}")
