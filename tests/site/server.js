import { createReadStream, statSync } from "node:fs";
import http from "node:http";
import path from "node:path";

export const SITE = path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "site");
const FOLDER = "/some%20course/lab/";
// A browser insists on these three. The plainest host knows no others.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * Serves the site on loopback, from a sub-folder, with no special headers.
 * `extra` maps whole paths to more files; `headers` gives more headers for a path. The site is also at
 * each `/revision/N/`, and a test may set `intercept` to a function that answers requests itself.
 */
export async function serveSite({ root = SITE, extra = {}, headers = () => ({}) } = {}) {
  const requests = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    if (site.intercept?.(pathname, response)) return;
    const name = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    const head = { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream", ...headers(name) };
    if (name in extra) return response.writeHead(200, head).end(extra[name]);
    const folder = name.match(/^\/revision\/\d+\//)?.[0] ?? FOLDER;
    const file = path.join(root, name.slice(folder.length));
    const isFile = name.startsWith(folder) && statSync(file, { throwIfNoEntry: false })?.isFile();
    if (isFile) createReadStream(file).pipe(response.writeHead(200, head));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const site = { origin, url: origin + FOLDER, requests, extra, close };
  return site;
}
