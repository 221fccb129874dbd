// The site's pages: their HTML from crates/view/src/pages, their scripts and styles, and the service worker.

import path from "node:path";

import { ROOT, fingerprint, read } from "./files.js";

/** What every page needs. The toolchains are kept only once they are used. */
const FIRST_DOWNLOADS = ["core", "lab-worker"];

/** A host may not know the media type of SVG, without which a browser shows none. */
export const ICON = `data:image/svg+xml,${encodeURIComponent(read("crates/view/assets/pages/icon.svg").toString())}`;

/**
 * The served pages' scripts reach their server through one module, which the site replaces.
 * @type {import("esbuild").Plugin}
 */
const WITHOUT_SERVER = {
  name: "without-server",
  setup(build) {
    build.onResolve({ filter: /^\.\/server\.js$/ }, () => ({ path: path.join(ROOT, "site/page/server.js") }));
    build.onResolve({ filter: /^\.\/review_server\.js$/ }, () => ({ path: path.join(ROOT, "site/teach/review-server.js") }));
  },
};

/** Whether students need the file at this path in the site. @param {string} file */
export function isForStudents(file) {
  return !/^(assets\/)?(author|teach|class)[-.]/.test(file);
}

/** A page's script starts once the page is in its reader's locale. @param {string} entry */
function afterLocale(entry) {
  if (!entry.endsWith(".js")) return undefined;
  const contents = `import { startLocale } from "./site/page/locale.js"; await startLocale(); await import("./${entry}");`;
  return { contents, resolveDir: ROOT };
}

/**
 * @param {import("./output.js").Site} site Has all its downloads already.
 * @param {import("../judge/core.js").Core} core crates/wasm.
 */
export async function addPages(site, core) {
  /** @type {(name: string, entry: string) => Promise<string>} */
  const bundle = async (name, entry) => site.addHashed(name, await site.bundle(entry, { plugins: [WITHOUT_SERVER], stdin: afterLocale(entry) }));
  const files = {
    style: await bundle("site.css", "site/page/site.css"),
    exercises_script: await bundle("exercises.js", "site/page/main.js"),
    explore_script: await bundle("explore.js", "site/page/explore.js"),
  };
  // Students' browsers do not fetch these ahead.
  const teachers = {
    teach_script: await bundle("teach.js", "site/teach/main.js"),
    author_script: await bundle("author.js", "site/author/main.js"),
    author_style: await bundle("author.css", "site/author/author.css"),
  };
  /** @type {Record<string, string>} */
  const pages = core.call({ op: "page", ask: "documents", bundle: { ...files, ...teachers, icon: ICON } }, new Uint8Array(), {});
  for (const [name, html] of Object.entries(pages)) site.files.set(name, html);

  const downloads = FIRST_DOWNLOADS.flatMap((name) => site.assets[name]).map(({ file }) => `assets/${file}`);
  const release = {
    pages: Object.keys(pages).filter(isForStudents),
    style: files.style,
    first: [...Object.values(files), ...downloads],
    assets: [...site.files.keys()].filter((file) => file.startsWith("assets/")),
    sizes: Object.fromEntries(Object.values(site.assets).flat().map(({ file, bytes, unpackedBytes }) => [file, [bytes, unpackedBytes]])),
    // A browser takes a worker for new only if its text differs.
    fingerprint: fingerprint(Object.values(pages)),
  };
  const options = { format: /** @type {const} */ ("iife"), define: { RELEASE: JSON.stringify(release) } };
  site.files.set("service-worker.js", await site.bundle("site/page/service-worker.js", options));
}
