// Every change is saved at once, and the server then draws the page again.

export {};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const chooser = /** @type {HTMLSelectElement} */ (document.querySelector("#student"));
const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const comment = /** @type {HTMLInputElement} */ (document.querySelector("#adjust [name=comment]"));
const LINE = /^.*, line \d+: /;
const address = new URL(location.href);
let isSaving = false;

/** Whether something has been typed and not saved. */
function hasDraft() {
  return [...document.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
}

/** @param {string} index */
function go(index) {
  address.searchParams.set("student", index);
  location.assign(address);
}

/**
 * @param {string} text
 * @param {boolean} isFault
 */
function tell(text, isFault) {
  status.textContent = text;
  status.className = isFault ? "bad" : "faint";
}

/** @param {{ add?: object[], remove?: number[] }} change */
async function save(change) {
  if (isSaving) return;
  isSaving = true;
  tell("Saving…", false);
  try {
    const body = JSON.stringify({ version: main.dataset.version, ...change });
    const reply = await fetch(`edit${address.search}`, { method: "POST", body });
    if (reply.ok) {
      history.replaceState("saved", "");
      location.reload();
      return;
    }
    tell(await reply.text(), true);
  } catch {
    tell("Not saved: gridlab review is no longer running.", true);
  }
  isSaving = false;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const cells = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  if (!cells.add && !cells.set && !cells.comment) return;
  const button = event.submitter;
  const sharing = button?.dataset.sharing ? [...button.querySelectorAll("span")] : [main];
  // The others' files have other names and lines.
  if (sharing.length > 1) cells.comment = comment.value.replace(LINE, "");
  save({ add: sharing.map(({ dataset }) => ({ id: dataset.id, name: dataset.name, ...cells })) });
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const file = button?.closest("ol")?.dataset.file;
  if (button?.dataset.go) {
    go(button.dataset.go);
  } else if (button?.dataset.remove) {
    save({ remove: [Number(button.dataset.remove)] });
  } else if (button?.id === "look") {
    const next = [...chooser.options].find((option) => option.index > chooser.selectedIndex && "look" in option.dataset);
    if (next) go(next.value);
    else tell("Nobody further on needs a look.", false);
  } else if (file) {
    comment.value = `${file}, line ${button?.textContent}: ${comment.value.replace(LINE, "")}`;
    comment.focus();
  }
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (isTyping && event.key === "Escape") target.blur();
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = { ArrowRight: "n", ArrowLeft: "p", j: "n", k: "p" }[event.key] ?? event.key;
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.focus();
  control.click();
});

chooser.addEventListener("change", () => go(chooser.value));
addEventListener("beforeunload", (event) => {
  if (!isSaving && hasDraft()) event.preventDefault();
});

if (history.state === "saved") {
  history.replaceState(null, "");
  tell("Saved.", false);
}
