/**
 * A new element. Strings become text, never markup.
 * @param {string} tag Its name, and after dots its classes: `td.changed`.
 * @param {...(Node | string)} children
 */
export function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  if (classes.length > 0) made.className = classes.join(" ");
  made.append(...children);
  return made;
}

/**
 * Scrolls a box, and nothing round it, until some of its contents are in sight.
 * @param {Element} box
 * @param {Element | null | undefined} wanted
 */
export function scrollWithin(box, wanted) {
  if (!wanted) return;
  const outer = box.getBoundingClientRect();
  const inner = wanted.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
}
