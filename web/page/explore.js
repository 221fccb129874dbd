// The lecture's pages. Each file holds its first position, and the address may ask for another.

import "../../crates/view/page/site/main.js";

import { complain } from "../../crates/view/page/site/tell.js";
import { askPage } from "./server.js";

/** @param {HTMLElement} sheet */
async function start(sheet) {
  if (location.search) {
    const query = new URLSearchParams(location.search);
    try {
      sheet.outerHTML = (await askPage(sheet.dataset.page ?? "", query, undefined, new AbortController().signal)) ?? "";
    } catch (error) {
      complain(error);
    }
  }
  await import("../../crates/view/page/site/explore.js");
}

const sheet = document.getElementById("sheet");
if (sheet) await start(sheet);
document.documentElement.classList.remove("loading");
