// The buttons that take something away from the page: a picture, a file or an address.

import { say } from "../say.js";
import { announce } from "./tell.js";

/** The properties that decide how a picture looks, and that an element inherits. */
const PAINTS = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "font-size", "text-anchor",
];

/** The controls that take the position somewhere. */
const TAKERS = ["[data-save-svg]", "[data-save-as]", "[data-copy]", "#sheet a[href*='?']"];

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A copy that looks the same without the page. Many programs that show SVG know little CSS, so
 * each element says in attributes how it differs from its parent.
 * @param {SVGElement} shown
 * @param {CSSStyleDeclaration} [inherited]
 */
function painted(shown, inherited) {
  const copy = /** @type {SVGElement} */ (shown.cloneNode());
  const style = getComputedStyle(shown);
  for (const name of PAINTS) {
    const value = style.getPropertyValue(name);
    if (value === inherited?.getPropertyValue(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, value.replace("px", ""));
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (shown.style.transform) copy.setAttribute("transform", shown.style.transform.replaceAll("px", ""));
  copy.removeAttribute("style");
  for (const child of shown.childNodes) {
    if (!(child instanceof SVGGraphicsElement)) copy.append(child.cloneNode(true));
    else if (!child.matches(".cursor, .leaving") && getComputedStyle(child).display !== "none") copy.append(painted(child, style));
  }
  return copy;
}

/** @param {SVGElement} shown The picture as a file of its own. */
function asFile(shown) {
  for (const animation of shown.getAnimations({ subtree: true })) animation.cancel();
  const svg = painted(shown);
  svg.setAttribute("font-family", "sans-serif");
  const font = document.createElementNS(svg.namespaceURI, "style");
  font.textContent = `text { font-family: ${getComputedStyle(shown).fontFamily}; }`;
  svg.querySelector("title")?.after(font);
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}

/**
 * @param {HTMLElement} button
 * @param {string} address
 */
async function copy(button, address) {
  const url = new URL(address, location.href).href;
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    window.prompt(say("script-pages-address"), url);
    return;
  }
  announce(say("script-pages-address-copied"));
  button.classList.add("done");
  window.setTimeout(() => button.classList.remove("done"), 1500);
}

/** @type {() => Promise<boolean> | undefined} */
let outstanding = () => undefined;

/** @param {typeof outstanding} changes Gives what the page has yet to show, which resolves to whether it could. */
export function saveAfter(changes) {
  outstanding = changes;
}

/** @param {HTMLElement} control */
function take(control) {
  const { saveSvg, saveAs, text, bytes, copy: address } = control.dataset;
  const svg = control.closest("[data-picture], .card")?.querySelector(".stage svg");
  if (saveSvg && svg instanceof SVGElement) download(`${saveSvg}.svg`, asFile(svg));
  if (saveAs) download(saveAs, bytes ? Uint8Array.from(bytes.split(","), Number) : (text ?? ""));
  if (address) copy(control, address);
  if (control instanceof HTMLAnchorElement) location.assign(control.href);
}

export function offerSaving() {
  document.addEventListener("click", async (event) => {
    const { target } = event;
    const selector = target instanceof Element && TAKERS.find((selector) => target.closest(selector));
    const control = selector && target.closest(selector);
    if (!selector || !(control instanceof HTMLElement)) return;
    const changes = outstanding();
    if (!changes) return control instanceof HTMLAnchorElement || take(control);

    event.preventDefault();
    const index = [...document.querySelectorAll(selector)].indexOf(control);
    if (!(await changes)) return;
    // The new position may have another such control, or none to offer.
    const fresh = document.querySelectorAll(selector)[index];
    if (fresh instanceof HTMLElement && !fresh.matches(":disabled, [hidden]")) take(fresh);
  });
}
