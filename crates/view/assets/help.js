// The steps of a report's help, which `templates/help.html` writes.

/**
 * Whether the student has opened a step. A report that lacks it has nothing to hold back.
 * @param {ParentNode} report
 * @param {string} step
 */
export function isStepOpen(report, step) {
  return !report.querySelector(`.help-step[data-step="${step}"]:not([open])`);
}

/**
 * Calls `listener` when a step is opened or closed, in whatever report `root` holds then.
 * @param {Element} root
 * @param {() => void} listener
 */
export function onStep(root, listener) {
  const hear = (/** @type {Event} */ { target }) => target instanceof Element && target.matches(".help-step") && listener();
  // The event does not bubble.
  root.addEventListener("toggle", hear, { capture: true });
}
