// A static host for the tests: dist/, below a path, with any files that a test adds.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BASE = "/my%20games/treadwing/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export class Server {
  /** @type {Map<string, Buffer | string>} */
  files = new Map();
  url = "";
  /** @type {(body: string) => void} */
  onPost = () => {};
  #server = createServer((request, response) => {
    if (request.method === "POST") {
      text(request).then(this.onPost, () => {}).then(() => response.end());
      return;
    }
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = decodeURIComponent(pathname.slice(BASE.length)) || "index.html";
    const body = pathname.startsWith(BASE) ? this.files.get(name) : undefined;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type }).end(body);
  });

  async open(dist = join(ROOT, "dist")) {
    for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const name = relative(dist, path).replaceAll(sep, "/");
      if (entry.isFile()) this.files.set(name, readFileSync(path));
    }
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${BASE}`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
