// The values of a form's controls. crates/view/src/pages/author/mod.rs describes their attributes.

import { showProblem } from "./ask.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

const END_OF_DAY = "23:59";
const MOST_ROWS = 8;

const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");

/** @param {Element} element */
export function isControl(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;
}

/** @param {Element} group */
function inputsOf(group) {
  return [...group.querySelectorAll("input")];
}

/** A day and a time on this computer's clock, with its offset from UTC on that day. @param {Record<string, string>} typed */
function asTime({ day, time }) {
  if (!day) return "";
  const clock = `${day}T${time || END_OF_DAY}:00`;
  const east = -Math.round(new Date(clock).getTimezoneOffset());
  return `${clock}${east < 0 ? "-" : "+"}${twoDigits(Math.trunc(Math.abs(east) / 60))}:${twoDigits(Math.abs(east) % 60)}`;
}

/** @param {string} written As course.toml has it, or empty. */
function onThisClock(written) {
  const date = new Date(written);
  if (Number.isNaN(date.getTime())) return { day: "", time: END_OF_DAY };
  const day = `${String(date.getFullYear()).padStart(4, "0")}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  return { day, time: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}` };
}

/** @param {HTMLElement} field A control or a group of them, with a `data-change`. */
export function valueOf(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  if (isControl(field)) return field.value;
  const values = Object.fromEntries(inputsOf(field).map(({ name, value }) => [name, value]));
  return "time" in field.dataset ? asTime(values) : values;
}

/**
 * Leaves alone a control that has the value, so that its cursor stays.
 * @param {Control} control
 * @param {string} value
 */
export function setValue(control, value) {
  if (control.value === value) return;
  const cursor = control instanceof HTMLTextAreaElement ? control.selectionStart : undefined;
  control.value = value;
  if (cursor !== undefined && control instanceof HTMLTextAreaElement) control.setSelectionRange(cursor, cursor);
}

/** @param {HTMLTextAreaElement} box Grows with its lines, if it is a case's. */
export function fit(box) {
  if (box.wrap === "off") box.rows = Math.min(MOST_ROWS, box.value.trimEnd().split("\n").length + Number(box === document.activeElement && box.value.endsWith("\n")));
}

/**
 * Gives a field the value that gridlab rendered, or the one that was `typed` and is not yet in force.
 * @param {HTMLElement} field
 * @param {any} typed
 */
export function fill(field, typed) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field instanceof HTMLInputElement) setValue(field, typed ?? field.defaultValue);
  else if (field instanceof HTMLSelectElement) field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  else if ("group" in field.dataset) {
    const values = field.dataset.time === undefined ? typed : onThisClock(typed ?? field.dataset.time);
    for (const input of inputsOf(field)) setValue(input, values?.[input.name] ?? input.defaultValue);
  }
}

/**
 * @param {HTMLElement} field
 * @param {unknown} refusal Why its value is not in force, if it is not.
 */
export function showRefusal(field, refusal) {
  const place = field.closest(".field")?.querySelector(".refusal");
  if (!place) return;
  if (isControl(field)) field.ariaInvalid = refusal ? "true" : null;
  if (refusal) showProblem(place, refusal);
  else place.replaceChildren();
}
