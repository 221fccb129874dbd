/**
 * Makes an element like another in place, so that the focus and a drag survive.
 * One whose `data-key` differs is replaced.
 * @param {Element} old
 * @param {Element} fresh
 * @param {(old: Element, fresh: Element) => boolean} handles Whether it has seen to the contents.
 */
export function morph(old, fresh, handles) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (handles(old, fresh)) return;

  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((next, index) => {
    const node = olds[index];
    if (!node) old.append(next);
    else if (node instanceof Element && next instanceof Element && isSame(node, next)) morph(node, next, handles);
    else if (!node.isEqualNode(next)) node.replaceWith(next);
  });
  for (const node of olds.slice(freshes.length)) node.remove();
}

/**
 * @param {Element} a
 * @param {Element} b
 */
function isSame(a, b) {
  const identity = ["id", "type", "data-key", "data-takes"];
  return a.tagName === b.tagName && identity.every((name) => a.getAttribute(name) === b.getAttribute(name));
}
