"""Reads a Python program from standard input, and prints the usual slips in its syntax tree.

diagnosis/suspects.rs describes what is printed.
"""

from __future__ import annotations

import ast
import difflib
import sys
from collections.abc import Iterator
from typing import Any

TEXT = sys.stdin.read()
LINES = TEXT.split("\n")
TREE = ast.parse(TEXT)
FUNCTIONS = {node.name: node for node in ast.walk(TREE) if isinstance(node, ast.FunctionDef)}
ROBOT = {"can_move", "move_robot", "display"}
IN_PLACE = {"append", "extend", "insert", "add", "sort", "reverse", "remove"}


def tell(node: Any, why: str, edit: list[str] | None = None, sure: bool = True) -> None:
    print("sure" if sure else "possible", node.lineno, why, *(edit or []), sep="\x1f")


def text(node: ast.AST) -> str:
    return " ".join((ast.get_source_segment(TEXT, node) or "").split())


def replaced(node: Any, new: str) -> list[str] | None:
    """The edit that puts `new` in the place of `node`."""
    if node.lineno != node.end_lineno:
        return None
    line = LINES[node.lineno - 1].encode()
    before, after = line[: node.col_offset].decode(), line[node.end_col_offset :].decode()
    return [str(node.lineno), *(before + new + after).split("\n")]


def margin(node: ast.stmt) -> str:
    return LINES[node.lineno - 1][: node.col_offset]


def followed(node: Any, new: str) -> list[str]:
    """The edit that adds the statement `new` after `node`."""
    return [str(node.end_lineno), LINES[node.end_lineno - 1], margin(node) + new]


def inside(node: ast.AST, kind: Any) -> Iterator[Any]:
    return (part for part in ast.walk(node) if isinstance(part, kind))


def names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {name.id for name in inside(node, ast.Name) if isinstance(name.ctx, use)}


def called(node: ast.AST) -> str:
    """The name of the function or method that `node` calls, if it is a call."""
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def calls(node: ast.AST) -> set[str]:
    return {called(call) for call in inside(node, ast.Call)}


def returns_value(function: ast.FunctionDef) -> bool:
    return any(end.value for end in inside(function, (ast.Return, ast.Yield, ast.YieldFrom)))


def check_assignment(node: ast.Assign) -> None:
    target, value = text(node.targets[0]), node.value
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd):
        amount = text(value.operand)
        why = f"`=+` does not add: it sets {target} to +{amount}. To add, write `+=`."
        tell(node, why, replaced(node, f"{target} += {amount}"))
    is_method = isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute)
    if is_method and called(value) in IN_PLACE and called(value) not in FUNCTIONS:
        why = f"{called(value)}() changes its list and returns None, so {target} becomes None."
        tell(node, why + " Call it on a line of its own.", replaced(node, text(value)))
    if called(value) == "input" and is_used_as_number(target):
        why = f"input() gives text, but {target} is used as a number. Convert it with int()."
        tell(node, why, replaced(value, f"int({text(value)})"))


def is_used_as_number(name: str) -> bool:
    if sum(text(node) == name for node in inside(TREE, ast.Name) if is_stored(node)) > 1:
        return False
    ranges = (call for call in inside(TREE, ast.Call) if called(call) == "range")
    operands = [argument for call in ranges for argument in call.args]
    for node in inside(TREE, ast.Compare):
        if any(type(getattr(side, "value", None)) is int for side in node.comparators):
            operands.append(node.left)
    return any(text(operand) == name for operand in operands)


def is_stored(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Store)


def check_product(node: ast.BinOp) -> None:
    rows = node.left
    if not (isinstance(node.op, ast.Mult) and isinstance(rows, ast.List) and len(rows.elts) == 1):
        return
    if any(inside(rows.elts[0], ast.List)):
        copies = f"[{text(rows.elts[0])} for _ in range({text(node.right)})]"
        why = f"`{text(node)}` repeats one and the same row, so writing to one row changes all."
        tell(node, f"{why} Make each row anew: `{copies}`.", replaced(node, copies))


def check_choice(node: ast.BoolOp) -> None:
    first, last = node.values[0], node.values[-1]
    if isinstance(first, ast.Compare) and isinstance(last, ast.Constant):
        whole = text(first).rpartition(text(first.comparators[-1]))[0] + text(last)
        why = f"`{text(last)}` is a test of its own here, and is not compared with anything."
        tell(node, f"{why} Write the comparison again: `{whole}`.", replaced(last, whole))


def check_statement(node: ast.Expr) -> None:
    value, written = node.value, text(node.value)
    why = f"`{written}` works out a value and throws it away: it changes nothing."
    if isinstance(value, ast.Compare):
        tell(node, f"{why} To store, write one `=`.", replaced(node, written.replace("==", "=")))
    elif isinstance(value, ast.BinOp):
        stored = f"{text(value.left)} = {written}"
        tell(node, f"{why} Store it: `{stored}`.", replaced(node, stored))
    elif written.startswith(("++", "--")):
        stored = f"{written[2:]} {written[0]}= 1"
        tell(node, f"Python has no {written[:2]}. Write `{stored}`.", replaced(node, stored))
    elif isinstance(value, ast.Attribute):
        tell(node, f"Without (), `{written}` is not called.", replaced(node, f"{written}()"))
    elif called(value) in {"int", "float", "abs", "sorted", "radians", "replace", "split", "strip"}:
        tell(node, f"{why} Store its result with `=`.")


def check_loop(loop: ast.While | ast.For) -> None:
    last = loop.body[-1]
    if isinstance(last, ast.Return) and not any(inside(loop, ast.Continue)):
        why = "This `return` is inside the loop, so the loop ends in its first round."
        edit = [str(last.lineno), margin(loop) + text(last)]
        tell(last, f"{why} Indent it only as far as the loop's first line.", edit)
    branches = [last.body, last.orelse] if isinstance(last, ast.If) else [[]]
    if all(branch and isinstance(branch[-1], ast.Return) for branch in branches):
        why = "Both branches return, so the loop ends in its first round."
        tell(branches[1][-1], f"{why} Move the second `return` to after the loop.")
    for start, later in zip(loop.body, range(1, len(loop.body))):
        if isinstance(start, ast.Assign) and isinstance(start.value, ast.Constant):
            check_restart(loop, start, loop.body[later:])
    if isinstance(loop, ast.While):
        check_condition(loop)


def check_restart(loop: Any, start: ast.Assign, rest: list[ast.stmt]) -> None:
    name = text(start.targets[0])
    counts = any(isinstance(step, ast.AugAssign) and text(step.target) == name for step in rest)
    later = (node for node in inside(TREE, ast.Name) if node.lineno > loop.end_lineno)
    if counts and any(node.id == name and not is_stored(node) for node in later):
        why = f"{name} starts again in every round, because `{text(start)}` is inside the loop."
        tell(start, f"{why} Set it once, before the loop.")


def check_condition(loop: ast.While) -> None:
    leaves = any(inside(loop, (ast.Break, ast.Return, ast.Raise)))
    tested = names(loop.test, ast.Load) - {"len"} - set(FUNCTIONS) - ROBOT
    if leaves or not tested or calls(loop.test) - {"len"} or calls(loop) & {*FUNCTIONS, "exit"}:
        return
    changed = names(loop, ast.Store)
    for part in inside(loop, (ast.Attribute, ast.Subscript)):
        if isinstance(part, ast.Attribute) or not isinstance(part.ctx, ast.Load):
            changed |= names(part.value, ast.Load)
    if not tested & changed:
        listed = " or ".join(sorted(tested))
        tell(loop, f"Nothing inside this loop changes {listed}, so once it starts it never ends.")


def check_function(function: ast.FunctionDef) -> None:
    name = function.name
    own = set(map(id, ast.walk(function)))
    outside = [node for node in inside(TREE, ast.Name) if id(node) not in own]
    if function in TREE.body and all(node.id != name for node in outside):
        why = f"The function {name} is never called, so its code never runs."
        edit = None if function.args.args else followed(TREE.body[-1], f"{name}()")
        answers = bool(calls(function) & {"display", "print"})
        tell(function, f"{why} Call it at the end of the file, with no indent.", edit, answers)

    parameters = {parameter.arg for parameter in function.args.args}
    declared = {n for node in inside(function, (ast.Global, ast.Nonlocal)) for n in node.names}
    top = [node for node in TREE.body if isinstance(node, ast.Assign)]
    shared = {stored for node in top for stored in names(node, ast.Store)} - parameters - declared
    for counted in inside(function, (ast.AugAssign, ast.Assign)):
        variable = text(counted.target if hasattr(counted, "target") else counted.targets[0])
        uses = [node for node in inside(function, ast.Name) if node.id == variable]
        is_first = all(use.lineno >= counted.lineno for use in uses)
        is_read = any(not is_stored(use) for use in uses if use.lineno > counted.lineno)
        is_update = hasattr(counted, "target") or variable in names(counted.value, ast.Load)
        if variable in shared and is_first and (is_update or not is_read):
            why = f"Setting {variable} inside {name} makes a new variable, not the one outside."
            first = function.body[0]
            edit = [str(first.lineno), f"{margin(first)}global {variable}", LINES[first.lineno - 1]]
            tell(counted, f"{why} Begin the function with `global {variable}`.", edit)
        elif variable in parameters and is_update and is_only_counted(function, variable):
            why = f"{variable} is {name}'s own copy, so the caller's variable does not change."
            tell(counted, f"{why} Return the new value, and store it where {name} is called.")
    check_recursion(function)


def is_only_counted(function: ast.FunctionDef, variable: str) -> bool:
    statements = (node for node in inside(function, (ast.Assign, ast.AugAssign)))
    updates = {node.lineno for node in statements if variable in names(node, ast.Store)}
    return all(use.lineno in updates for use in inside(function, ast.Name) if use.id == variable)


def check_recursion(function: ast.FunctionDef) -> None:
    for loop in inside(function, ast.For):
        for node in inside(loop, ast.Expr):
            if called(node.value) == function.name and returns_value(function):
                why = f"What this call of {function.name} returns is thrown away."
                kept = f"found = {text(node)}\n{margin(node)}if found:\n"
                edit = replaced(node, f"{kept}{margin(node)}    return found")
                tell(node, f"{why} Keep it, and return it if it is a solution.", edit)
        for block in (node.body for node in inside(loop, (ast.For, ast.If))):
            for step, deeper in zip(block, block[1:]):
                grows = isinstance(step, ast.Expr) and called(step.value) == "append"
                undoes = calls(function) & {"pop", "remove"} or any(inside(function, ast.Delete))
                if grows and function.name in calls(deeper) and not undoes:
                    undo = text(step).partition(".append")[0] + ".pop()"
                    why = f"What is appended here stays when the try fails. Undo it with `{undo}`."
                    tell(step, why, followed(deeper, undo), sure=False)


def check_uses() -> None:
    """Checks how the program's names and functions are used, wherever that is."""
    statements = {id(node.value) for node in inside(TREE, ast.Expr)}
    values: list[ast.expr] = [node.value for node in inside(TREE, ast.Expr)]
    values += [node.test for node in inside(TREE, (ast.If, ast.While))]
    for call in inside(TREE, ast.Call):
        name = called(call)
        values += call.args if name in {"display", "print"} else []
        is_own = isinstance(call.func, ast.Name) and name in FUNCTIONS
        if is_own and id(call) not in statements and not returns_value(FUNCTIONS[name]):
            why = f"{name} has no `return` with a value, so this call gives None."
            tell(call, f"{why} End {name} by returning its result.")
    stored, read = names(TREE, ast.Store), names(TREE, ast.Load)
    for value in values:
        if isinstance(value, ast.Name) and value.id in {*FUNCTIONS, *ROBOT} - stored:
            why = f"`{value.id}` without brackets names the function, and does not call it."
            tell(value, f"{why} Write {value.id}(...).", replaced(value, f"{value.id}()"))
    for node in inside(TREE, ast.Assign):
        unread = text(node.targets[0])
        for meant in difflib.get_close_matches(unread, stored & read, 1, 0.75):
            if unread in stored - read:
                why = f"{unread} is set here and never used. Did you mean {meant}?"
                tell(node, why, replaced(node.targets[0], meant), sure=False)


CHECKS: list[tuple[Any, Any]] = [
    (ast.Assign, check_assignment),
    (ast.BinOp, check_product),
    (ast.BoolOp, check_choice),
    (ast.Expr, check_statement),
    ((ast.While, ast.For), check_loop),
    (ast.FunctionDef, check_function),
]
for kind, check in CHECKS:
    for found in inside(TREE, kind):
        check(found)
check_uses()
