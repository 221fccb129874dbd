"""Calls a checker as Kattis does, with its files in memory. checker.rs is the other half."""

from __future__ import annotations

import builtins
import io
import json
import os
import sys
from typing import Any

FEEDBACK = "feedback"


class Kept(io.BytesIO):
    """A file that can still be read once the checker has closed it."""

    def close(self) -> None:
        pass


call = json.load(sys.stdin)
texts = {"input": call["input"], "answer": call["answer"], 0: call["output"]}
feedback: dict[str, Kept] = {}
real_open = builtins.open


def open_in_memory(file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
    name = file if isinstance(file, int) else os.path.normpath(file)
    if name in texts:
        data = io.BytesIO(texts[name].encode())
    elif isinstance(name, str) and os.path.dirname(name) == FEEDBACK:
        data = feedback.setdefault(os.path.basename(name), Kept())
    else:
        return real_open(file, mode, *others, **options)
    return data if "b" in mode else io.TextIOWrapper(data, "utf-8", write_through=True)


def message(name: str) -> str:
    return feedback.get(name, Kept()).getvalue().decode(errors="replace")


real_stdout = sys.stdout
vars(builtins).update(open=open_in_memory)
vars(io).update(open=open_in_memory)
sys.argv = ["check.py", "input", "answer", f"{FEEDBACK}/"]
sys.stdin = open_in_memory(0)
sys.stdout = io.StringIO()
try:
    exec(compile(call["checker"], "check.py", "exec", dont_inherit=True), {"__name__": "__main__"})
finally:
    sys.stdout = real_stdout
    said = {"for_student": message("teammessage.txt"), "for_teacher": message("judgemessage.txt")}
    print(json.dumps(said))
