import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A static host on loopback. Paths under /open/ may be read by other sites, and those under /slow/ never end. */
export async function serveFolders(folders) {
  const served = [];
  const server = createServer(async ({ url, headers }, response) => {
    const path = url.replace(/\/$/, "/index.html");
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    const bytes = prefix && (await readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => undefined));
    if (/^\/(open|slow)\//.test(path)) response.setHeader("Access-Control-Allow-Origin", "*");
    if (!bytes) return response.writeHead(404).end();
    served.push({ path, bytes, headers });
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": bytes.length,
    });
    return path.startsWith("/slow/") ? response.write(bytes.subarray(0, bytes.length / 2)) : response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, served, close };
}
