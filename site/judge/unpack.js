// The site's large files are stored gzipped. Some hosts say so in a header, and then the browser
// has already unpacked them.

/** @param {Uint8Array} start A file's first bytes. */
export function isGzip(start) {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/**
 * @param {Blob} file
 * @param {string} type The media type to give it.
 */
export async function unpack(file, type = "application/octet-stream") {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const body = isGzip(start) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file;
  return new Response(body, { headers: { "content-type": type } });
}

/** @param {Blob} file */
export async function unpackBytes(file) {
  return new Uint8Array(await (await unpack(file)).arrayBuffer());
}

/** @param {Blob} file */
export function unpackModule(file) {
  return WebAssembly.compileStreaming(unpack(file, "application/wasm"));
}
