// A shared link is refused in one of its own sentences, or gives what a new link gives again.
// Its reader is JavaScript, so this changes links at random, with no guidance by coverage.
//
//   node fuzz/links.js SECONDS

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { gzipSync } from "node:zlib";

import { read } from "../site/build/files.js";
import { Site } from "../site/build/output.js";

const READER = "site/page/share.js";
const SEED = { language: "cpp", files: [{ name: "main.cpp", text: "a\r\nb" }, { name: "b/c.h", text: "é" }], choice: { case: "2x2" }, step: 3 };
const VALUES = [null, true, -1, 1e99, 0.5, "", "../a.py", "__proto__", "\ud800", [], [[]], {}, { length: 1 }, SEED, SEED.files, SEED.files[0]];

/** @type {<T>(items: ArrayLike<T>) => T} */
const pick = (items) => items[randomInt(items.length)];

/** `value` with one part replaced or dropped. @type {(value: any) => any} */
function changed(value) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || randomInt(5) === 0) return pick([...VALUES, undefined]);
  const key = pick(keys);
  return Object.assign(structuredClone(value), { [key]: changed(value[key]) });
}

/** `text`, sometimes with a stretch replaced. @param {string} text */
function damaged(text) {
  if (randomInt(4) > 0) return text;
  const at = randomInt(text.length + 1);
  return text.slice(0, at) + pick(["", "A", "-", ".", "%", '"', "{", "\\", "\0"]) + text.slice(at + pick([0, 1, 9, text.length]));
}

const ids = read(READER).toString().match(/script-share-[\w-]+/g) ?? [];
const bundle = await new Site(Object.fromEntries(ids.map((id) => [id, [id]]))).bundle(READER);
const { linkTo, readLink } = await import(`data:text/javascript;base64,${Buffer.from(bundle).toString("base64")}`);
/** @param {string} address */
const visit = (address) => Object.assign(globalThis, { location: new URL(address) });

let runs = 0;
for (const end = Date.now() + 1000 * Number(process.argv[2]); Date.now() < end; runs++) {
  const json = damaged(JSON.stringify(randomInt(2) ? changed(SEED) : changed(changed(SEED))) ?? "");
  const address = `https://example.edu/#share=${damaged(`1.${gzipSync(json).toString("base64url")}`)}`;
  visit(address);
  const shared = await readLink().catch((/** @type {Error} */ error) => assert.ok(ids.some((id) => id === error.message), `${error} at ${address}`));
  if (!shared) continue;
  visit(await linkTo(shared));
  assert.deepEqual(await readLink(), shared, address);
}
console.log(`links: ${runs} runs`);
