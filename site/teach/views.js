// teach.html as the review page, or as one file of the class's output folder.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { byId, filled, save } from "./elements.js";
import { cabinet } from "./kept.js";
import { askReview } from "./review-server.js";

/** A longer file is only offered for download. */
const MOST_SHOWN_BYTES = 2 << 20;

/** @param {string} path */
const addressOf = (path) => new URL(`?file=${encodeURIComponent(path)}`, location.href).href;

/** Puts the page of `gridlab review` in the place of this one. */
export async function showReview() {
  const { html, message } = await askReview(new URL(location.href));
  if (html === undefined) throw new Error(message);
  const page = new DOMParser().parseFromString(html, "text/html");
  part(page, "nav", HTMLElement).append(part(byId("viewer"), "a", HTMLAnchorElement));
  document.title = page.title;
  document.querySelector("link[rel=stylesheet]")?.replaceWith(...page.querySelectorAll("head style"));
  document.body.replaceWith(page.body);
  await import("../../crates/view/assets/review.js");
}

/** Shows a page, a student's file or a folder. @param {string} path In the output folder. */
export async function showFile(path) {
  const files = await cabinet.output(path.replace(/\/$/, ""));
  if (files.size === 0) throw new Error(say("script-teach-no-file", { path }));
  const file = files.get(path);
  byId("viewer").hidden = false;
  byId("viewed").textContent = path;
  if (!file) return byId("viewer").append(listOf([...files.keys()]));
  byId("save-viewed").hidden = false;
  byId("save-viewed").onclick = () => save(path.slice(path.lastIndexOf("/") + 1), file);
  if (/^(index|reports\/[^/]+)\.html$/.test(path)) return byId("viewer").append(framed(await file.text(), path));
  const text = file.size > MOST_SHOWN_BYTES ? null : await cabinet.ask({ step: "text", path });
  if (text !== null) byId("viewer").append(Object.assign(document.createElement("pre"), { textContent: text, className: "card", tabIndex: 0 }));
}

/** @param {string[]} paths */
function listOf(paths) {
  const list = document.createElement("ul");
  for (const path of paths.sort()) {
    const row = filled("undecided-row", { a: path });
    part(row, "a", HTMLAnchorElement).href = addressOf(path);
    list.append(row);
  }
  return list;
}

/**
 * A frame with no origin, since a folder that was opened may hold any page. Its links lead back to this one.
 * @param {string} html
 * @param {string} path
 */
function framed(html, path) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const folder = new URL(path, "https://class.invalid/");
  for (const link of page.querySelectorAll("a[href]:not([href^='#'])")) {
    const target = new URL(link.getAttribute("href") ?? "", folder);
    if (target.origin === folder.origin) link.setAttribute("href", addressOf(decodeURIComponent(target.pathname.slice(1))));
    link.setAttribute("target", "_top");
  }
  page.head.prepend(Object.assign(page.createElement("base"), { href: "about:srcdoc" }));
  const frame = Object.assign(document.createElement("iframe"), { title: page.title });
  frame.sandbox.add("allow-scripts", "allow-top-navigation-by-user-activation");
  frame.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
  document.title = page.title;
  return frame;
}
