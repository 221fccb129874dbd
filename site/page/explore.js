// The lecture's pages. Each file holds its first position, and the address may ask for another.

import "../../crates/view/assets/pages/main.js";

import { complain } from "../../crates/view/assets/pages/tell.js";
import { keepCourseInLinks } from "./course/way-back.js";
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
  await import("../../crates/view/assets/pages/explore.js");
}

keepCourseInLinks();
const sheet = document.getElementById("sheet");
if (sheet) await start(sheet);
document.documentElement.classList.remove("loading");
