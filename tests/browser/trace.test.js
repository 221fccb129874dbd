// The pages' reader of traces, on what the binary records. It needs no browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Trace } from "../../crates/view/assets/trace.js";
import { Values } from "../../crates/view/assets/trace_values.js";
import { binary, env, scratch } from "./harness.js";

/** The trace of `source` on four queens, as a page has it and as `--json` does. */
function record(name, source) {
  writeFileSync(path.join(scratch, name), source);
  const args = ["run", name, "--exercise", "queens", "--case", "4", "--trace", "--json", "--html", `${name}.html`];
  const { stdout } = spawnSync(binary, args, { cwd: scratch, env, encoding: "utf8", maxBuffer: 1 << 26 });
  const [, data] = readFileSync(path.join(scratch, `${name}.html`), "utf8").match(/<script id="traces"[^>]*>(.*?)<\/script>/s);
  return { trace: new Trace(JSON.parse(data)[0].trace), document: JSON.parse(stdout).trace };
}

const SEARCH = `#include <stdio.h>
int board[20][20], n;
int safe(int column[], int row) {
    for (int above = 0; above < row; above++)
        if (column[above] == column[row] || row - above == abs(column[above] - column[row])) return 0;
    return 1;
}
int solve(int column[], int row) {
    if (row == n) return 1;
    for (int c = 0; c < n; c++) {
        column[row] = c;
        board[row][c] = 1;
        if (safe(column, row) && solve(column, row + 1)) return 1;
        board[row][c] = 0;
    }
    return 0;
}
int main() {
    int column[20];
    scanf("%d", &n);
    solve(column, 0);
    printf("é %d %d %d %d", column[0], column[1], column[2], column[3]);
}`;

const { trace, document } = record("search.c", SEARCH);
const states = Array.from({ length: trace.length }, (_, step) => trace.at(step));
const visible = (state) => [...state.globals, ...state.stack.at(-1).variables];
const named = (state, name) => visible(state).findLast((variable) => variable.name === name);
const drawn = ({ cells }) => cells.map((row) => row.map((cell) => (cell === "" ? "." : cell)).join(""));

test("each step has the variables that the binary prints for it", () => {
  const texts = (state) => Object.fromEntries(visible(state).map(({ name, value }) => [name, value.text || "(no value yet)"]));
  const lines = states.filter(({ event }) => event === "line");
  assert.ok(lines.length > 200);
  assert.deepEqual(
    lines.map((state) => [state.line, texts(state)]),
    document.steps.map((step) => [step.line, step.variables]),
  );
  assert.equal(states.at(-1).printed, "é 1 3 0 2".length);
});

test("a board is cut to the part that is used, and has its indexes and its change", () => {
  const state = states.findLast(({ line, event }) => line === 13 && event === "line");
  const { grid, changed } = named(state, "board");
  assert.deepEqual(drawn(grid), ["0100", "0001", "1000", "0010"]);
  assert.deepEqual([changed, grid.changed], [true, [[3, 2]]]);
  assert.deepEqual([...grid.rows, ...grid.columns].map(({ name, index }) => `${name}=${index}`), ["row=3", "c=2"]);
});

test("one column for each row is a board, without the queens of earlier tries", () => {
  const back = states.find((state) => state.line === 13 && named(state, "row").value.text === "0" && named(state, "c").value.text === "1");
  assert.deepEqual(drawn(named(back, "column").grid), [".Q..", "....", "....", "...."]);
  assert.deepEqual(drawn(named(states.at(-1), "column").grid), [".Q..", "...Q", "Q...", "..Q."]);
});

test("steps go over and out of calls, and to a line", () => {
  const call = trace.toLine(0, 0, 21);
  assert.equal(states[trace.over(call)].line, 22);
  assert.equal(trace.over(trace.over(call), -1), call);
  assert.equal(trace.out(call + 1), trace.over(call));
  assert.equal(states[trace.over(call) - 1].stack.at(-1).returned.text, "1");
  assert.equal(trace.toLine(call, 0, 21), null);
  assert.equal(trace.lineCounts(0).get(21), 1);
});

test("each language's values are taken apart", () => {
  const shape = (value) => {
    if ("items" in value) return { [value.kind]: value.items.map(shape), more: value.more };
    if ("entries" in value) return { map: value.entries.map((entry) => entry.map(shape)) };
    return "fields" in value ? { [value.type]: value.fields.map(([name, field]) => [name, shape(field)]) } : value.kind;
  };
  for (const [text, expected] of [
    ['[-1.5e+10, ?, "a, ]\\"", ...+7]', { list: ["number", "unset", "string"], more: 7 }],
    ["{'a': (True,)}", { map: [["char", { tuple: ["bool"], more: 0 }]] }],
    ['{"a"=null}', { map: [["string", "other"]] }],
    ["deque([set()])", { list: [{ set: [], more: 0 }], more: 0 }],
    ["-> Node {next: -> ..., at: 0x10}", { Node: [["next", "other"], ["at", "other"]] }],
    ["Some(P { x: 1 })", { Some: [["0", { P: [["x", "number"]] }]] }],
    ["[[1, 2], [3...", { list: [{ list: ["number", "number"], more: 0 }, { list: ["number"], more: 0 }], more: 0 }],
    ["range(0, 3)", "other"],
    [") [", "other"],
  ]) {
    assert.deepEqual(shape(new Values(true).of(text)), expected, text);
  }
});
