// A press is lost if its button moves between the pointer's going down and its coming up.

/** @type {Promise<void> | undefined} */
let press;

document.addEventListener("pointerdown", ({ button, target }) => {
  if (button !== 0 || !(target instanceof Element && target.closest("a, button, summary, label.check, label.button"))) return;
  press = new Promise((resolve) => {
    const listening = new AbortController();
    const end = () => {
      listening.abort();
      // The click comes straight after.
      setTimeout(resolve);
    };
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(name, end, { signal: listening.signal });
  });
});

/** Resolves once no button is held down, and the last press has had its click. */
export async function released() {
  await press;
}
