// Puts the site together. Run scripts/site.sh, which first builds the Rust and fetches the rest.
// An argument names a smaller build of the Rust, for the students' pages.

import path from "node:path";
import { parseArgs } from "node:util";

import { cppFiles, llvmParts } from "./cpp.js";
import { CACHE, TARGET, read } from "./files.js";
import { licences } from "./licences.js";
import { coreIn, packLocale, translations } from "./locales.js";
import { Site } from "./output.js";
import { addPages, isForStudents } from "./pages.js";
import { pythonFiles } from "./python.js";

/** Workers start from a blob, which has no address, and where only a classic script works in every browser. */
const WORKER = /** @satisfies {import("esbuild").BuildOptions} */ ({
  format: "iife",
  define: { "import.meta.url": '"https://worker.invalid/"' },
  loader: { ".py": "text" },
  external: ["node:*", "ws"],
});

/** What cargo says that it built for the browser. @returns {{manifest_path: string, filenames: string[]}[]} */
function crates() {
  const messages = read(path.join(CACHE, "cargo.jsonl")).toString().trim().split("\n").map((line) => JSON.parse(line));
  return messages.filter((message) => message.filenames?.[0].includes("wasm32-unknown-unknown"));
}

/**
 * @param {Site} site
 * @param {Uint8Array} core crates/wasm, as WebAssembly.
 * @param {Uint8Array} studentsCore The same, or a build of it that cannot grade a class.
 */
async function addJudge(site, core, studentsCore) {
  const { llvm, library } = await cppFiles();
  const python = await pythonFiles();
  await site.addDownload("core.wasm", studentsCore, "xz");
  await site.addDownload("class-core.wasm", core, "xz");
  const { common, rest } = llvmParts(llvm);
  await site.addDownload("llvm.wasm", common, "xz");
  await site.addDownload("rare-llvm.bin", rest, "xz");
  await site.addDownload("cpp-library.tar", library, "xz");
  await site.addDownload("python.wasm", python.interpreter);
  await site.addDownload("python-library.zip", python.library);
  for (const name of ["lab-worker.js", "compiler-worker.js", "sandbox-worker.js"]) {
    await site.addDownload(name, await site.bundle(`site/judge/${name}`, WORKER));
  }
  await site.addDownload("class-worker.js", await site.bundle("site/teach/class-worker.js", WORKER));
  const script = site.addHashed("gridlab.js", await site.bundle("site/gridlab.js"));
  site.files.set("gridlab.js", `export * from "./${script}";\n`);
}

const { values: options } = parseArgs({
  options: {
    out: { type: "string", default: path.join(TARGET, "site") },
    locale: { type: "string", multiple: true, default: [] },
    students: { type: "string" },
  },
});
const built = crates();
const core = read(built.flatMap((crate) => crate.filenames).filter((file) => file.endsWith(".wasm"))[0]);
const module = new WebAssembly.Module(new Uint8Array(core));
const known = translations(options.locale);
const lab = coreIn(module, known, "en");
const site = new Site(lab.call({ op: "messages" }, new Uint8Array(), {}));
for (const translation of known) {
  await site.addDownload(`locale-${translation.tag.toLowerCase()}.json`, packLocale(module, known, translation));
}
await addJudge(site, core, options.students ? read(options.students) : core);
await addPages(site, lab);
site.files.set("licences.txt", licences([...site.packages, ...built.map((crate) => path.dirname(crate.manifest_path))]));
// For the page that makes a copy of the site for a course.
site.files.set("files.json", JSON.stringify([...site.files.keys()].filter(isForStudents)));
site.writeTo(options.out);
console.log(`Built ${options.out}`);
