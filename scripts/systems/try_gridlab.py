"""Uses a gridlab as a student and a teacher would, in a folder with a space and an accent.

Usage: try_gridlab.py [--languages cpp,py,java,rs] COMMAND...
"""

import argparse
import json
import queue
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "crates/gridlab/tests/programs"
VERDICTS = [
    "accepted",
    "wrong-answer",
    "no-answer",
    "illegal-move",
    "move-limit",
    "compile-error",
    "crash",
    "time-limit",
    "memory-limit",
    "output-limit",
]
NAMES = {"cpp": "cpp", "py": "python", "java": "java", "rs": "rust"}
PATIENCE_SECONDS = 600


class Lab:
    def __init__(self, command: list[str], folder: Path) -> None:
        self.command = command
        self.folder = folder

    def run(self, *arguments: str) -> str:
        ran = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        assert ran.returncode in (0, 1), (ran.returncode, ran.stderr.decode(errors="replace"))
        return ran.stdout.decode()

    def judge(self, program: Path) -> Any:
        name = f"mi solución{program.suffix}"
        shutil.copy(program, self.folder / name)
        return json.loads(self.run("run", name, "--json"))

    @contextmanager
    def start(self, *arguments: str) -> Iterator[Callable[[], str]]:
        """Gives a function that waits for the next line of a command that goes on running."""
        lines: queue.Queue[bytes] = queue.Queue()
        process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

        def listen() -> None:
            for line in process.stdout or []:
                lines.put(line)

        threading.Thread(target=listen, daemon=True).start()
        try:
            yield lambda: lines.get(timeout=PATIENCE_SECONDS).decode()
        finally:
            process.terminate()
            process.wait()


def doctor(lab: Lab, extensions: list[str]) -> None:
    found = {entry["name"]: entry for entry in json.loads(lab.run("doctor", "--json"))["languages"]}
    for extension in extensions:
        entry = found[NAMES[extension]]
        print(f"     {entry['detail']}")
        assert entry["available"], entry


def new(lab: Lab, extension: str) -> None:
    folder = f"ejercicio {extension}"
    lab.run("new", "robot-square", "--dir", folder, "--lang", NAMES[extension])
    files = (lab.folder / folder).glob(f"*.{extension}")
    starter = next(file for file in files if "gridlab: robot-square" in file.read_text("utf-8"))
    report = json.loads(lab.run("run", str(starter.relative_to(lab.folder)), "--json"))
    assert report["verdict"] in ("wrong-answer", "no-answer"), report


def verdict(lab: Lab, extension: str, expected: str) -> None:
    report = lab.judge(PROGRAMS / f"verdicts/{expected.replace('-', '_')}.{extension}")
    assert report["verdict"] == expected, report["failure"]
    assert "did nothing" not in str(report["failure"]), report["failure"]
    if expected in ("illegal-move", "compile-error"):
        assert report["failure"]["line"], report["failure"]


def right(lab: Lab, program: Path) -> None:
    report = lab.judge(program)
    assert report["verdict"] == "accepted", report["failure"]
    assert not any("alone" in note for note in report["notes"]), report["notes"]


def watch(lab: Lab, extension: str) -> None:
    watched = lab.folder / f"vigilado.{extension}"
    shutil.copy(PROGRAMS / f"verdicts/wrong_answer.{extension}", watched)
    with lab.start("run", watched.name, "--watch", "--json") as next_line:
        assert json.loads(next_line())["verdict"] == "wrong-answer"
        shutil.copy(PROGRAMS / f"verdicts/accepted.{extension}", watched)
        assert json.loads(next_line())["verdict"] == "accepted"


def serve(lab: Lab) -> None:
    with lab.start("serve", "--port", "0", "--no-open") as next_line:
        while not (address := re.search(r"http://[\d.]+:\d+\S*", next_line())):
            pass
        browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )
        assert "gridlab" in browser.open(address[0], timeout=60).read().decode()


def grade(lab: Lab, extension: str) -> None:
    (lab.folder / "clase").mkdir()
    for student, program in [("año", "accepted"), ("b", "wrong_answer")]:
        handed_in = lab.folder / f"clase/{student}.{extension}"
        shutil.copy(PROGRAMS / f"verdicts/{program}.{extension}", handed_in)
    # The second time, it replaces its own files.
    for _ in range(2):
        lab.run("grade", "clase", "--exercise", "robot-square", "--out", "notas", "--no-sandbox")
    rows = (lab.folder / "notas/grades.csv").read_text("utf-8").splitlines()
    assert any("año" in row and ",100" in row for row in rows), rows


def steps(lab: Lab, extensions: list[str]) -> Iterator[tuple[str, Callable[[], None]]]:
    yield "doctor", partial(doctor, lab, extensions)
    for extension in extensions:
        yield f"new, {extension}", partial(new, lab, extension)
        for expected in VERDICTS:
            yield f"{expected}, {extension}", partial(verdict, lab, extension, expected)
        anywhere = next(ROOT.glob(f"examples/[aA]nywhere.{extension}"))
        for program in anywhere, PROGRAMS / f"mazes/maze.{extension}":
            yield program.name, partial(right, lab, program)
    yield "run --watch", partial(watch, lab, extensions[0])
    yield "serve", partial(serve, lab)
    yield "grade", partial(grade, lab, extensions[0])


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--languages", default=",".join(NAMES))
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory(prefix="mis prácticas ") as folder:
        lab = Lab(arguments.command, Path(folder))
        for name, step in steps(lab, arguments.languages.split(",")):
            began = time.monotonic()
            try:
                step()
                print(f"ok   {name} ({time.monotonic() - began:.1f} s)", flush=True)
            except (AssertionError, queue.Empty, subprocess.TimeoutExpired) as error:
                print(f"FAIL {name}: {error!r}", flush=True)
                failures += 1
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
