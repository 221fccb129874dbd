// What every page does.

import { offerSaving } from "./save.js";
import { watchServer } from "./server.js";
import { complain } from "./tell.js";

offerSaving();
watchServer();
document.addEventListener("keydown", ({ key }) => key === "Escape" && complain(undefined));
