// Prints the folder of tree-sitter's C headers for WebAssembly, given what `cargo metadata` prints.

import path from "node:path";
import { json } from "node:stream/consumers";

const { packages } = /** @type {{packages: {name: string, manifest_path: string}[]}} */ (await json(process.stdin));
const [crate] = packages.filter(({ name }) => name === "tree-sitter-language");
console.log(path.join(path.dirname(crate.manifest_path), "wasm/include"));
