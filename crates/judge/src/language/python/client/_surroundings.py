"""What a program may change outside its own globals, where its cases share an interpreter."""

from __future__ import annotations

import gc
import os
import sys

import robot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def settings() -> list[object]:
    """What is only watched, and not put back."""
    environment = vars(os.environ)["_data"]
    return [sys.gettrace(), sys.getprofile(), sys.stderr.closed, gc.isenabled(), dict(environment)]


class Surroundings:
    def __init__(self, program_text: str) -> None:
        """Takes the state as it is now. Of the modules, only those that the program names count."""
        always = ["builtins", "robot", "sys"]
        # Any object may stand in `sys.modules`, also one with no table of names.
        modules = [name for name, module in sys.modules.items() if isinstance(module, type(sys))]
        named = [name for name in modules if name in always or name in program_text]
        tables: list[Any] = [vars(sys.modules[name]) for name in named if name != "__main__"]
        self.tables = [(table, dict(table)) for table in [sys.modules, *tables]]
        self.lists = [(items, list(items)) for items in [sys.path, sys.argv]]
        self.recursion_limit = sys.getrecursionlimit()
        self.settings = settings()

    def restore(self) -> bool:
        """Puts back what it can, and returns whether that was all."""
        for table, saved in self.tables:
            if table != saved:
                table.update(saved)
                if len(table) > len(saved):
                    for name in table.keys() - saved.keys():
                        del table[name]
        for items, saved_items in self.lists:
            items[:] = saved_items
        robot._seen.clear()
        robot._outbox.clear()
        sys.setrecursionlimit(self.recursion_limit)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        return settings() == self.settings
