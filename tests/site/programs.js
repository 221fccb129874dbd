// The C, C++ and Python programs of the whole project, as jobs for gridlab.js.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import { binary } from "../browser/harness.js";

/** crates/gridlab/tests/cli/judged.rs fills this. */
const JUDGED = path.join(path.dirname(binary), "../tmp/judged");
const BUILT_IN = readdirSync("crates/judge/exercises");

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(c|cpp|py)$/.test(name));
  return names.sort().map((name) => path.join(folder, name));
}

/** `exercise` is a built-in one's name, or none if the program tells. */
function fromFile(file, exercise) {
  return { title: file, job: { name: path.basename(file), source: readFileSync(file, "utf8"), exercise } };
}

function isInExercise(file) {
  return existsSync(path.join(...file.split(path.sep).slice(0, 2), "exercise.toml"));
}

function fromFiles() {
  const inItsFolder = (file) => fromFile(file, file.split(path.sep).find((part) => BUILT_IN.includes(part) && part !== "shared") ?? "robot-square");
  return [
    ...["crates/judge/solutions", "crates/judge/exercises"].flatMap(filesIn).filter((file) => !file.includes("editor")).map(inItsFolder),
    ...filesIn("examples").filter((file) => !isInExercise(file)).map((file) => fromFile(file, file.includes("class") ? "robot-square" : undefined)),
    ...filesIn("tests/site/programs").map((file) => fromFile(file)),
  ];
}

/** None for a command that asks what gridlab.js cannot: a teacher's folder, or hidden cases. */
function fromRecord({ test, args, file, source, world, report }) {
  const value = (...flags) => args.find((_, at) => flags.includes(args[at - 1]));
  const exercise = value("--exercise", "-e");
  const named = exercise ?? /gridlab: *([\w-]+)/.exec(source)?.[1];
  if ((named && !BUILT_IN.includes(named)) || args.includes("--reveal") || args.includes("--lang")) return [];
  const seed = Number(value("--seed") ?? 1);
  const job = { name: path.basename(file), source, exercise, seed, case: value("--case"), world: world ?? undefined };
  return [{ title: `${test} ${file}`, job, report }];
}

/** Each has a `title`, a `job`, and the `report` of `gridlab run` if that is known already. */
export function allPrograms() {
  if (!existsSync(JUDGED) && process.env.CI === "true") throw new Error("cargo test has left no programs");
  const names = existsSync(JUDGED) ? readdirSync(JUDGED) : [];
  if (names.length === 0) console.error("skipped: the programs within the Rust tests; run cargo test first");
  const records = names.map((name) => JSON.parse(readFileSync(path.join(JUDGED, name), "utf8")));
  const withReportsLast = records.flatMap(fromRecord).sort((a, b) => Boolean(a.report) - Boolean(b.report));
  const key = ({ job }) => JSON.stringify([job.source, job.exercise, job.seed ?? 1, job.case, job.world]);
  const distinct = new Map([...fromFiles(), ...withReportsLast].map((program) => [key(program), program]));
  // Programs with the same first includes share a precompiled header.
  const includes = ({ job }) => job.source.match(/^#include.*/gm)?.join() ?? "";
  return [...distinct.values()].sort((a, b) => includes(a).localeCompare(includes(b)));
}
