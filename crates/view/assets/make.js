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
 * Gives an element these children, and keeps every node that stays the same, so that less is laid out again.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function updateChildren(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.isEqualNode(fresh)) return;
    else if (old instanceof Element && old.cloneNode().isEqualNode(fresh.cloneNode())) updateChildren(old, [...fresh.childNodes]);
    else old.replaceWith(fresh);
  });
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
