#!/usr/bin/env bash
# Has an installed gridlab (the argument, or the one on PATH) do its main job in an empty folder.
set -euo pipefail
gridlab=${1:-gridlab}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cat >square.py <<'PYTHON'
# gridlab: robot-square
# moves: h - 1
from robot import can_move, display, move_robot

side = 1
while can_move("E"):
    move_robot("E")
    side += 1
display(side * side)
PYTHON

"$gridlab" doctor
"$gridlab" run square.py --html report.html | grep 'Score: 100 of 100'
grep -q 'class="replay"' report.html
"$gridlab" new queens --lang python >/dev/null
"$gridlab" queens count 8 --json | grep '"count":92'
