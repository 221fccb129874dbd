// teach.html: the teacher's class, its review, or one of its files.

import "../../crates/view/assets/pages/main.js";

import { inSentences } from "../page/lab.js";
import { byId } from "./elements.js";
import { showHome } from "./home.js";
import { showFile, showReview } from "./views.js";

const query = new URLSearchParams(location.search);
const file = query.get("file");
try {
  if (query.has("review")) await showReview();
  else if (file) await showFile(file);
  else await showHome();
} catch (error) {
  byId("viewer").hidden = false;
  byId("trouble").textContent = inSentences(error).message;
}
document.documentElement.classList.remove("loading");
