// What every page does.

import { offerLocales } from "../locale_switch.js";
import { offerSaving } from "./save.js";
import { rememberLocale, watchServer } from "./server.js";
import { complain } from "./tell.js";

offerLocales(rememberLocale);
offerSaving();
watchServer();
document.addEventListener("keydown", ({ key }) => key === "Escape" && complain(undefined));
