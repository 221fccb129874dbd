// The buttons that take something away from the page: a picture, a file or an address.

import { announce } from "./tell.js";

/** The properties that decide how a picture looks, and that an element inherits. */
const PAINTS = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "font-size", "text-anchor",
];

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
    window.prompt("The address of this position", url);
    return;
  }
  announce("The address is copied.");
  button.classList.add("done");
  window.setTimeout(() => button.classList.remove("done"), 1500);
}

export function offerSaving() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { saveSvg, saveAs, text, bytes, copy: address } = button.dataset;
    const svg = button.closest(".card")?.querySelector(".stage svg");
    if (saveSvg && svg instanceof SVGElement) download(`${saveSvg}.svg`, asFile(svg));
    if (saveAs) download(saveAs, bytes ? Uint8Array.from(bytes.split(","), Number) : (text ?? ""));
    if (address) copy(button, address);
  });
}
