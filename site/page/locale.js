// A page's locale: the one in its address, the one switched to, its course's, or the browser's.

import { browserLocale, closestLocale, fetchLocale } from "../judge/locale.js";
import { useTranslation } from "../judge/messages.js";

/** frame.html reads these too. The first is kept for the tab, and for the browser once it is switched to. */
const CHOICE = "gridlab-locale";
const COURSE = "gridlab-course-locale";

/** Storage may be refused. @template T @param {() => T} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Puts `tag` in the page's address, for a browser that will keep it nowhere else. @param {string} tag */
function putInAddress(tag) {
  const address = new URL(location.href);
  address.searchParams.set("locale", tag);
  history.replaceState(history.state, "", address);
}

function ownChoice() {
  const asked = new URLSearchParams(location.search).get("locale");
  if (asked) ifAllowed(() => sessionStorage.setItem(CHOICE, asked));
  return asked || ifAllowed(() => sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE));
}

/** @param {string | null | undefined} ofCourse */
function wanted(ofCourse) {
  const own = ownChoice();
  if (own) return closestLocale(own) ?? "en";
  return closestLocale(ofCourse ?? "") ?? browserLocale();
}

let started = "en";

/** Each file holds its page in English. This puts the locale's in its place, before the page's script starts. */
export async function startLocale() {
  started = wanted(ifAllowed(() => sessionStorage.getItem(COURSE)));
  // Without a connection or a copy, English is better than no page.
  const packed = await fetchLocale(started).catch(() => null);
  if (packed) {
    const { pages, ...translation } = packed;
    const page = new DOMParser().parseFromString(pages[document.body.className], "text/html");
    useTranslation(translation);
    document.documentElement.lang = page.documentElement.lang;
    document.title = page.title;
    document.body = page.body;
  }
  document.documentElement.classList.remove("translating");
}

/** @param {string} tag */
export function rememberLocale(tag) {
  const isKept = ifAllowed(() => {
    sessionStorage.setItem(CHOICE, tag);
    localStorage.setItem(CHOICE, tag);
    return true;
  });
  if (!isKept) putInAddress(tag);
}

/**
 * Follows a course's locale in this tab, unless the student has chosen one. If that is another
 * than the page's, the page loads again, and the promise is never settled.
 * @param {string | null | undefined} tag
 * @returns {Promise<void>}
 */
export function useCourseLocale(tag) {
  const isKept = ifAllowed(() => {
    sessionStorage.setItem(COURSE, tag ?? "");
    return true;
  });
  if (wanted(tag) === started) return Promise.resolve();
  if (!isKept) putInAddress(wanted(tag));
  location.reload();
  return new Promise(() => {});
}
