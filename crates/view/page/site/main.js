// What every page does.

import { offerSaving } from "./save.js";
import { watchServer } from "./server.js";

offerSaving();
watchServer();
