// The largest files are stored as xz, which packs WebAssembly far better than gzip does. Only
// workers unpack them, so the page does not carry the decoder.

import xz from "xz-decompress";

/** @param {Blob} file As it was downloaded, or already unpacked. */
export async function unpackXz(file) {
  const isPacked = (await file.slice(1, 5).text()) === "7zXZ";
  return new Response(isPacked ? new xz.XzReadableStream(file.stream()) : file, { headers: { "content-type": "application/wasm" } });
}

/** @param {Blob} file */
export async function unpackXzBytes(file) {
  return new Uint8Array(await (await unpackXz(file)).arrayBuffer());
}
