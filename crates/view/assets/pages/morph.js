/**
 * Makes an element like another in place, so that the focus and a drag survive.
 * One whose `data-key` differs is replaced, and one with a key stays when others come or go before it.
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

  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  const oldIndexes = indexesByKey(olds);
  const freshIndexes = indexesByKey(freshes);
  let at = 0;
  freshes.forEach((next, index) => {
    const kept = oldIndexes.get(morphKey(next)) ?? at;
    while (at < kept) olds[at++].remove();
    const node = olds[at];
    const isWantedLater = (freshIndexes.get(morphKey(node)) ?? index) > index;
    if (!node || isWantedLater) {
      old.insertBefore(next, node ?? null);
      return;
    }
    at++;
    if (node instanceof Element && next instanceof Element && isSame(node, next)) morph(node, next, handles);
    else if (!node.isEqualNode(next)) node.replaceWith(next);
  });
  for (const node of olds.slice(at)) node.remove();
}

/** @param {Node | undefined} node */
function morphKey(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/** @param {Node[]} nodes */
function indexesByKey(nodes) {
  const indexes = new Map(nodes.map((node, index) => [morphKey(node), index]));
  indexes.delete(null);
  return indexes;
}

/**
 * @param {Element} a
 * @param {Element} b
 */
function isSame(a, b) {
  const identity = ["id", "type", "data-key", "data-takes"];
  return a.tagName === b.tagName && identity.every((name) => a.getAttribute(name) === b.getAttribute(name));
}
