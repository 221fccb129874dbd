"""Runs in Pyodide, and writes its standard library anew, with the much used modules compiled.

Compiling them takes most of the interpreter's start. The zip is left uncompressed, since the site
compresses it as a whole.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile

USED = """ast bisect collections copy dataclasses decimal enum fractions functools heapq json
pkgutil queue random re runpy signal statistics string threading traceback typing"""

# A compiled file that is taken without a look at its source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for name in USED.split():
    importlib.import_module(name)
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
library = next(folder for folder in sys.path if folder.endswith(".zip"))

with zipfile.ZipFile(library) as old, zipfile.ZipFile("/library.zip", "w") as new:
    for name in old.namelist():
        path = f"{library}/{name}"
        if path in loaded:
            code = compile(old.read(name), path, "exec", dont_inherit=True)
            new.writestr(zipfile.ZipInfo(name + "c"), HEADER + marshal.dumps(code))
        else:
            new.writestr(zipfile.ZipInfo(name), old.read(name))
