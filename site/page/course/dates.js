// A course's dates, on the student's own clock.

import { LOCALE } from "../../judge/messages.js";
import { say } from "../../../crates/view/assets/say.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]];

/** The page's language, in the reader's own region if they have it. */
const region = () => navigator.languages.find((tag) => tag.split("-")[0] === LOCALE) ?? LOCALE;

/** @param {number} time */
export function shortDate(time) {
  return new Intl.DateTimeFormat(region(), { dateStyle: "medium", timeStyle: "short" }).format(time);
}

/** @param {Date} date As RFC 3339 writes it, with this computer's offset from UTC. */
export function withOffset(date) {
  const minutes = -date.getTimezoneOffset();
  const clock = new Date(date.getTime() + minutes * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${clock}${minutes < 0 ? "-" : "+"}${offset}`;
}

/** @param {ParentNode} root Words each `time` in it. One that has no offset is on the reader's clock. */
export function showDates(root) {
  for (const element of root.querySelectorAll("time")) {
    const due = new Date(element.dateTime).getTime();
    const hasOffset = /[-+]\d\d:\d\d$/.test(element.dateTime);
    const date = new Intl.DateTimeFormat(region(), {
      weekday: "long", year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit",
      timeZoneName: hasOffset ? "short" : undefined,
    }).format(due);
    const left = due - Date.now();
    // Rounding up would promise time that the student does not have.
    const [unit, length] = UNITS.find(([, length]) => Math.abs(left) >= 2 * length) ?? UNITS[2];
    const distance = new Intl.RelativeTimeFormat(region()).format(Math.trunc(left / length), unit);
    element.textContent = left >= 0 ? say("script-course-due", { date, distance }) : say("script-course-was-due", { date, distance });
    element.classList.toggle("past", left < 0);
  }
}
