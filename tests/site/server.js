import { createReadStream, statSync } from "node:fs";
import http from "node:http";
import path from "node:path";

export const SITE = path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "site");
const FOLDER = "/some%20course/lab/";
// A browser insists on these three. The plainest host knows no others.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * Serves the site on loopback, from a sub-folder, with no special headers.
 * `extra` maps whole paths to more files; `headers` gives more headers for a path.
 */
export async function serveSite({ extra = {}, headers = () => ({}) } = {}) {
  const requests = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const name = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    const head = { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream", ...headers(name) };
    if (name in extra) return response.writeHead(200, head).end(extra[name]);
    const file = path.join(SITE, name.slice(FOLDER.length));
    const isFile = name.startsWith(FOLDER) && statSync(file, { throwIfNoEntry: false })?.isFile();
    if (isFile) createReadStream(file).pipe(response.writeHead(200, head));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, url: origin + FOLDER, requests, extra, close };
}
