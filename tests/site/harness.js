import { after } from "node:test";

import { open } from "../browser/harness.js";
import { serveSite } from "./server.js";

/** A page of the course's own, in another folder than the site. */
const COURSE_PAGE = "/elsewhere/week1.html";

/** Serves the site until the test file ends. */
export async function startSite({ extra = {}, headers } = {}) {
  const page = '<!doctype html><link rel="icon" href="data:,"><title>Week 1</title>';
  const site = await serveSite({ extra: { [COURSE_PAGE]: page, ...extra }, headers });
  after(site.close);
  return site;
}

/** Opens a course page that has imported gridlab.js as `gridlab`. */
export async function openCoursePage(t, site) {
  const page = await open(t, site.origin + COURSE_PAGE);
  await page.evaluate(async (url) => {
    globalThis.gridlab = await import(`${url}gridlab.js`);
  }, site.url);
  return page;
}

/** The report, or `{error, help}`. */
export function judge(page, job) {
  return page.evaluate(
    (job) => globalThis.gridlab.judge(job).catch((error) => ({ error: error.message, help: error.help })),
    job,
  );
}
