// The buttons that take something away from the page: a picture, a file or an address.

import { say } from "./tell.js";

const boardStyle = () => {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("/board.css"));
  return [...(sheet?.cssRules ?? [])].map((rule) => rule.cssText).join("\n");
};

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Element} shown The picture as a file of its own, without what only the page needs. */
function asFile(shown) {
  const svg = /** @type {Element} */ (shown.cloneNode(true));
  for (const extra of svg.querySelectorAll(".cursor, .leaving")) extra.remove();
  // Not every program that reads SVG knows transforms in CSS.
  for (const piece of svg.querySelectorAll("g")) {
    if (piece.style.transform) piece.setAttribute("transform", piece.style.transform.replaceAll("px", ""));
    piece.removeAttribute("style");
  }
  const style = document.createElementNS(svg.namespaceURI, "style");
  style.textContent = boardStyle();
  svg.querySelector("title")?.after(style);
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
  say("The address is copied.");
  button.classList.add("done");
  window.setTimeout(() => button.classList.remove("done"), 1500);
}

export function offerSaving() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { saveSvg, saveAs, text, copy: address } = button.dataset;
    const svg = button.closest(".card")?.querySelector(".stage svg");
    if (saveSvg && svg) download(`${saveSvg}.svg`, asFile(svg));
    if (saveAs) download(saveAs, text ?? "");
    if (address) copy(button, address);
  });
}
