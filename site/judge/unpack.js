// Most of the site's large files are stored gzipped. Some hosts say so in a header, and then the browser
// has already unpacked them.

/** @param {Uint8Array} start A file's first bytes. */
export function isGzip(start) {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** @param {Blob} file */
export async function unpackBytes(file) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const body = isGzip(start) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file;
  return new Uint8Array(await new Response(body).arrayBuffer());
}
