// What the teacher has given and chosen, until it becomes an order.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { byId, field, filled } from "./elements.js";

/** @typedef {import("./kept.js").Given} Given */
/** @typedef {Omit<import("./grading.js").Order, "run">} Asked */

/** @type {Given[]} */
let given = [];

const builtIn = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#built-in input")]);
const columns = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-column]")]);
const parts = () => part(document, "#part", HTMLSelectElement);
/** @param {Given["kind"]} kind */
const ofKind = (kind) => given.find((item) => item.kind === kind);

/** @param {Given} item */
function describe({ kind, count = 0, title = "" }) {
  return say("script-teach-given", { kind, count, title });
}

function draw() {
  const row = (/** @type {Given} */ item) => {
    const element = filled("given-row", { ".file": item.file, ".about": describe(item) });
    const button = part(element, "button", HTMLButtonElement);
    button.ariaLabel = say("script-teach-take-out", { file: item.file });
    button.onclick = () => {
      given = given.filter((other) => other !== item);
      draw();
      field("choose-files").focus();
    };
    return element;
  };
  byId("given").replaceChildren(...given.map(row));
  const course = ofKind("course");
  byId("built-in").hidden = course !== undefined;
  byId("parts").hidden = course === undefined;
  byId("for-worksheet").hidden = ofKind("worksheet") === undefined;
  const { value: chosen, options } = parts();
  parts().replaceChildren(options[0], ...(course?.parts ?? []).map((title) => new Option(title)));
  parts().value = course?.parts?.includes(chosen) ? chosen : "";
}

/** Takes `item` in the place of any that it is a newer copy of. @param {Given} item */
export function add(item) {
  const isReplaced = (/** @type {Given} */ old) => {
    if (old.kind === item.kind) return item.kind !== "exercise" || old.name === item.name;
    return [old.kind, item.kind].sort().join() === "course,exercise";
  };
  given = [...given.filter((old) => !isReplaced(old)), item];
  if (item.kind === "submissions") field("moodle-address").value = "";
  for (const box of builtIn()) box.checked &&= box.value !== item.name;
  draw();
}

/**
 * Shows an earlier order, or a blank form.
 * @param {Partial<Asked>} order
 * @param {Given[]} items
 */
export function show(order, items) {
  given = items;
  draw();
  for (const box of builtIn()) box.checked = order.exercises?.includes(box.value) ?? false;
  field("moodle-address").value = order.moodle ?? "";
  parts().value = order.part ?? "";
  field("late-penalty").value = String(order.latePenalty ?? "");
  field("partial").checked = order.partial ?? false;
  field("max-grade").value = String(order.maxGrade ?? "");
  field("seed").value = order.seed ?? "";
  for (const input of columns()) input.value = order.columns?.find(([what]) => what === input.dataset.column)?.[1] ?? "";
}

/** The order and all that it names. Fails if the submissions are missing. */
export function read() {
  const moodle = field("moodle-address").value.trim() || undefined;
  // An address takes the place of both downloads.
  if (moodle) given = given.filter(({ kind }) => kind !== "submissions" && kind !== "worksheet");
  draw();
  const submissions = ofKind("submissions");
  if (!submissions && !moodle) throw new Error(say("script-teach-no-submissions"));
  const worksheet = ofKind("worksheet");
  const course = ofKind("course");
  const students = ofKind("students");
  if (students && !course) throw new Error(say("script-teach-needs-course", { file: students.file }));
  const own = given.filter(({ kind }) => kind === "exercise");
  const names = course ? [] : builtIn().filter((box) => box.checked).map((box) => box.value);
  /** @param {string} id */
  const number = (id) => (field(id).value === "" ? undefined : field(id).valueAsNumber);
  /** @type {Asked} */
  const asked = {
    submissions: submissions?.path,
    moodle,
    exercises: [...names, ...own.map(({ path }) => path)],
    course: course?.path,
    part: (course && parts().value) || undefined,
    students: students?.path,
    worksheet: worksheet?.path,
    worksheetSaved: worksheet?.saved,
    seed: field("seed").value.trim() || undefined,
    latePenalty: number("late-penalty"),
    partial: field("partial").checked,
    maxGrade: number("max-grade"),
    columns: columns().filter(({ value }) => value.trim()).map((input) => [input.dataset.column ?? "", input.value]),
  };
  return { asked, given };
}
