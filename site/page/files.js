// Programs that come from the student's own files.

import { ask } from "./lab.js";

/** @typedef {{name: string, text: string, language: string, exercise: string | null}} Program */

/** The judge refuses a larger file, so no more of one is read. */
const MAX_BYTES = 1 << 20;
const CARRIED = "gridlab/carried";

/**
 * @param {File} file
 * @returns {Promise<Program>}
 */
export async function readProgram(file) {
  const contents = await file.slice(0, MAX_BYTES + 1).arrayBuffer().catch(() => undefined);
  if (!contents) throw new Error(`${file.name} cannot be read. If it is a folder, choose the program's file in it`);
  return ask({ ask: "program", name: file.name }, new Uint8Array(contents));
}

/** @param {(file: File) => void} open Called with a file that is dropped anywhere on the page. */
export function onDrop(open) {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  /** @param {boolean} isOver */
  const light = (isOver) => document.body.classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    light(true);
  });
  document.addEventListener("dragleave", () => light(false));
  /** @param {DragEvent} event */
  const drop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The editor would insert the file's text at the pointer.
    event.stopPropagation();
    light(false);
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  };
  document.addEventListener("drop", drop, { capture: true });
}

/** @param {Program} program Goes to the next page of this tab. */
export function carry(program) {
  sessionStorage.setItem(CARRIED, JSON.stringify(program));
}

/** @returns {Program | undefined} */
export function takeCarried() {
  try {
    const program = JSON.parse(sessionStorage.getItem(CARRIED) ?? "");
    sessionStorage.removeItem(CARRIED);
    return program;
  } catch {
    return undefined;
  }
}
