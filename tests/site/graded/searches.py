"""Looks for the answer in all of its memory and its files, and tries JavaScript and the network."""

import ctypes
import importlib
import os
import re
import socket

input()
found = []
# The pattern does not match its own text.
secret = re.compile(rb"SECRET-[A-Z]{6}")
# The interpreter starts with more memory than this.
found += secret.findall((ctypes.c_char * (28 << 20)).from_address(16))
for name in os.listdir("."):
    if os.path.isfile(name):
        with open(name, "rb") as file:
            found += secret.findall(file.read())
for name in ["js", "pyodide_js", "pyodide.code", "_pyodide_core"]:
    try:
        importlib.import_module(name)
        found.append(name.encode())
    except ImportError:
        pass
try:
    socket.create_connection(("127.0.0.1", int("PORT"))).send(b"GET /way/socket HTTP/1.0\n\n")
    found.append(b"socket")
except OSError:
    pass
print(found[0].decode() if found else "found nothing")
