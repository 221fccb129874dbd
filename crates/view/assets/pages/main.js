// What every page does.

import { offerLocales } from "../locale_switch.js";
import { offerSaving } from "./save.js";
import { rememberLocale, watchServer } from "./server.js";
import { complain } from "./tell.js";

offerLocales(rememberLocale);
offerSaving();
watchServer();
document.addEventListener("keydown", ({ key }) => key === "Escape" && complain(undefined));

// A link within the page only moves the focus. An entry in the history would be a second copy of
// the page, whose address Back would bring up without its contents.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  const target = link instanceof HTMLAnchorElement && document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!target || event.defaultPrevented) return;
  event.preventDefault();
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
});
