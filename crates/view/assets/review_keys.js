// The keyboard. A key acts at once, also while a change is being saved or a student is loading.

/** @type {Record<string, string>} */
const LETTERS = { j: "n", k: "p" };
/** @type {Record<string, string>} */
const ARROWS = { ArrowRight: "n", ArrowLeft: "p" };
/** @type {Record<string, string>} */
const ARROWS_IN_LIST = { ...ARROWS, ArrowDown: "n", ArrowUp: "p" };

/**
 * Whether an arrow pressed in `element` is for scrolling.
 * @param {Element} element
 */
function scrolls(element) {
  const { scrollWidth, clientWidth } = document.documentElement;
  return element.closest(".lines, pre") !== null || scrollWidth > clientWidth;
}

/**
 * The `data-key` of the control that `event` is meant for.
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function keyOf({ key }, target) {
  if (target.id === "student") return ARROWS_IN_LIST[key];
  if (target.matches("input, select")) return undefined;
  if (key in ARROWS) return scrolls(target) ? undefined : ARROWS[key];
  return LETTERS[key] ?? key;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { target } = event;
  if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") target.blur();
  const key = keyOf(event, target);
  const controls = /** @type {HTMLElement[]} */ (key ? [...document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)] : []);
  // Of several parts to mark, the first that has no mark.
  const control = controls.find((other) => other instanceof HTMLInputElement && !other.value) ?? controls[0];
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

/**
 * A number that is typed replaces the one in its field.
 * @param {FocusEvent} event
 */
export function onFocus({ target }) {
  if (target instanceof HTMLInputElement && target.id !== "comment") target.select();
}
