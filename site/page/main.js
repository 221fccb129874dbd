// index.html: the list of exercises, or the one that the address names.

import "../../crates/view/assets/pages/main.js";

import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { offerClearing } from "./clear.js";
import { openExercise } from "./exercise.js";
import { inSentences } from "./lab.js";
import { showList } from "./list.js";
import { lastRobotExercise } from "./results.js";
import * as store from "./store.js";
import { upgrade } from "./upgrade.js";
import { Workshop } from "./workshop.js";

async function start() {
  await store.open();
  upgrade();
  offerClearing();
  const { exercise: named, ...fields } = Object.fromEntries(new URLSearchParams(location.search));
  // The page on which worlds are drawn links here with one.
  const world = fields.width ? fields : undefined;
  const address = named || (world && lastRobotExercise());
  if (!address) return showList();

  part(document, "#exercises", HTMLElement).hidden = true;
  try {
    await new Workshop(await openExercise(address), world, fields.lang).start();
  } catch (error) {
    part(document, "#unopened", HTMLElement).hidden = false;
    part(document, "#unopened .cause", HTMLElement).replaceChildren(...marked(inSentences(error).message));
  }
}

await start();
document.documentElement.classList.remove("loading");
