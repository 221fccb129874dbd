"""Runs the lecture's listings, and fails unless they take the steps that the pages show.

Standard input holds the runs as JSON. The steps must be among the real ones, in the same order.
"""

import copy
import json
import math
import sys
import types

OFFSETS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}


def make_robot(world):
    """`world` has the start, and the doors of each room."""
    robot = types.ModuleType("robot")
    robot.at = world["start"]
    robot.moves = ""
    robot.can_move = lambda way: way in world["doors"]["{},{}".format(*robot.at)]

    def move_robot(way):
        assert robot.can_move(way)
        robot.at = [part + offset for part, offset in zip(robot.at, OFFSETS[way])]
        robot.moves += way

    robot.move_robot = move_robot
    return robot


def follow(call, names):
    """The call's result, and the variables after each line, and before each call from a line."""
    moments, lines = [], {}

    def note(frame):
        if frame in lines:
            moments.append((lines[frame], copy.deepcopy(frame.f_locals)))

    def trace(frame, event, _):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        note(frame.f_back if event == "call" else frame)
        if event == "line":
            lines[frame] = frame.f_lineno - 1
        return trace

    sys.settrace(trace)
    result = eval(call, names)
    sys.settrace(None)
    return result, moments


def is_same(real, shown):
    if isinstance(real, float):
        return math.isclose(real, eval(shown), rel_tol=1e-4, abs_tol=1e-4)
    return real == eval(shown)


def holds(values, names, state):
    try:
        return all(is_same(eval(name, names, state), value) for name, value in values)
    except NameError:
        return False


for run in json.load(sys.stdin):
    if run["world"]:
        sys.modules["robot"] = make_robot(run["world"])
    names = {}
    exec(compile(run["listing"], "listing", "exec"), names)
    result, moments = follow(run["call"], names)
    for answer in run["answers"]:
        assert is_same(result, answer), (run["call"], result, answer)
    if run["world"]:
        assert sys.modules["robot"].moves == run["world"]["moves"], run["call"]
    left = iter(moments)
    for line, values in run["steps"]:
        is_taken = any(at == line and holds(values, names, state) for at, state in left)
        assert is_taken, (run["call"], line, values)
