// What the list of exercises and a course's page share: moving work, dropped files, and use offline.

import { part } from "../../crates/view/assets/board.js";
import { download as saveFile } from "../../crates/view/assets/pages/save.js";
import { complain, marked } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { download } from "../judge/download.js";
import { TOOLCHAINS, allFilesOf } from "../judge/toolchains.js";
import { carry, onDrop, readProgram } from "./files.js";
import { inSentences } from "./lab.js";
import { keepFetched } from "./offline.js";
import * as store from "./store.js";
import { bringWork, workAsText } from "./work-file.js";

/**
 * @param {object} list
 * @param {string[]} [list.languages] A course's.
 * @param {(name: string) => string | undefined} list.addressOf The page of the exercise that has this name.
 * @param {() => void} list.onChange Told when work has been brought in.
 */
export function connectFooter({ languages, addressOf, onChange }) {
  const footer = part(document, "#list-footer", HTMLElement);
  footer.hidden = false;
  for (const words of footer.querySelectorAll("[data-for]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-for") !== (languages ? "course" : "list"));
  }

  const status = part(footer, "#move-work [role=status]", HTMLElement);
  const bring = async (/** @type {File} */ file) => {
    status.textContent = await bringIn(file).catch((error) => error.message);
    status.scrollIntoView({ block: "nearest" });
    onChange();
  };
  part(footer, "#move-work button", HTMLElement).addEventListener("click", () => (status.textContent = save()));
  const chooser = part(footer, "#move-work input", HTMLInputElement);
  chooser.addEventListener("change", () => chooser.files?.[0] && bring(chooser.files[0]).finally(() => (chooser.value = "")));
  onDrop((chosen) => (chosen.length === 1 && /\.json$/i.test(chosen[0].path) ? bring(chosen[0].file) : openInItsExercise(chosen, addressOf)));

  const offline = part(footer, "#keep-offline", HTMLElement);
  offline.hidden = !("serviceWorker" in navigator);
  part(offline, "button", HTMLButtonElement).addEventListener("click", () => fetchToolchains(offline, languages));
}

function save() {
  // Sweden writes a day as 2027-02-12.
  const name = say("script-work-file-name", { date: new Date().toLocaleDateString("sv") });
  saveFile(name, workAsText());
  return say("script-work-saved", { name });
}

/** @param {File} file */
async function bringIn(file) {
  const { taken, older } = await bringWork(file);
  const sentences = [say("script-work-brought", { count: taken })];
  if (older > 0) sentences.push(say("script-work-kept-newer", { count: older }));
  if (!(await store.isAllSaved())) sentences.push(say("script-work-not-stored"));
  return sentences.join(" ");
}

/**
 * @param {import("./files.js").Chosen[]} chosen
 * @param {(name: string) => string | undefined} addressOf
 */
async function openInItsExercise(chosen, addressOf) {
  try {
    const program = await readProgram(chosen);
    const address = program.exercise && addressOf(program.exercise);
    if (!address) throw new Error(say("script-site-which-exercise", { name: program.name }));
    carry(program);
    location.assign(address);
  } catch (error) {
    complain(inSentences(error));
  }
}

/**
 * @param {HTMLElement} box
 * @param {string[] | undefined} languages A course's.
 */
async function fetchToolchains(box, languages) {
  const words = part(box, "[role=status]", HTMLElement);
  const bar = part(box, "progress", HTMLProgressElement);
  const files = new Set((languages ?? Object.keys(TOOLCHAINS)).flatMap(allFilesOf));
  words.textContent = say("script-site-offline-downloading");
  bar.hidden = false;
  try {
    await download([...files], (done, total) => (bar.value = done / total));
    const kept = languages ? say("script-course-offline-kept") : say("script-site-offline-kept");
    words.textContent = (await keepFetched()) ? kept : say("script-site-offline-refused");
  } catch (error) {
    words.replaceChildren(...marked(inSentences(error).message));
  }
  bar.hidden = true;
}
