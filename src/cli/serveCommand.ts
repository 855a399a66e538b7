import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../core/model/errors.ts";
import { optionKeys } from "../core/read/fileOptions.ts";
import { settingKeys } from "../core/model/settings.ts";
import type { Call } from "./call.ts";
import { listFiles, type DiskFile } from "./disk.ts";
import { renamedJoins, renamedOptions } from "./optionsOfFiles.ts";
import { PAGE_FOLDER, shortNames, urlPath } from "./pagePaths.ts";

/** Browsers keep saved work by address, so the port is the same each time where it can be. */
const USUAL_PORT = 4710;
const HOST = "127.0.0.1";
/** More than this would not fit in a link, so the page is given a list to fetch. */
const MOST_LINKED_FILES = 20;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".md": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** All that is served, by path. A request is looked up here, and never turned into a path on the disk. */
type Routes = Map<string, { path: string; type?: string } | { list: string[] }>;

async function respond(routes: Routes, url: string, response: ServerResponse): Promise<void> {
  const route = routes.get(new URL(url, `http://${HOST}`).pathname);
  if (!route) return void response.writeHead(404).end("Not found");
  if ("list" in route) return void response.end(JSON.stringify(route.list));
  response.writeHead(200, {
    "Content-Type": route.type ?? "application/octet-stream",
    "Content-Length": (await stat(route.path)).size,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
  });
  await pipeline(createReadStream(route.path), response);
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw new InputError(
      `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

function openBrowser(url: string, { say }: Call): void {
  const openers: Record<string, string[]> = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };
  const [command, ...args] = openers[process.platform] ?? ["xdg-open"];
  spawn(command, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => say("No browser could be opened. Open the address yourself."))
    .unref();
}

/** The keys of a link that have the page read the files as the command was told to. */
function readingKeys(files: DiskFile[], { settings, options, ofFiles }: Call): string[][] {
  // The page names each file by its path below the folder that all the files share.
  const nameInPage = shortNames(files.map(({ path }) => path));
  const keys = settingKeys({ ...settings, joinBy: renamedJoins(settings.joinBy, files, nameInPage) });
  return [
    ...Object.entries(keys).flatMap(([key, values]) => values.map((value) => [key, value])),
    ...optionKeys(options),
    ...files
      .flatMap(({ path }) => renamedOptions(ofFiles, path, nameInPage(path)))
      .flatMap(({ file, options: own }) => optionKeys(own, file)),
  ];
}

/** Adds the user's files to the routes, and returns the fragment that opens them. */
async function offerFiles(routes: Routes, call: Call): Promise<URLSearchParams> {
  const { paths } = call;
  // Other users of this computer can reach the port, but cannot guess the folder.
  const folder = `files/${randomBytes(9).toString("base64url")}`;
  const shortName = shortNames(paths);
  const files = await listFiles(paths);
  const urls = files.map(({ path, size }) => {
    if (size === undefined) throw new InputError("A pipe cannot be served. Save it as a file first.", { file: path });
    const url = `${folder}/${urlPath(shortName(path))}`;
    routes.set(`/${url}`, { path });
    return url;
  });
  const isListed = urls.length > MOST_LINKED_FILES;
  if (isListed) routes.set(`/${folder}.json`, { list: urls });
  const sources = isListed ? [["list", `${folder}.json`]] : urls.map((url) => ["src", url]);
  return new URLSearchParams([...sources, ...readingKeys(files, call)]);
}

export async function run(call: Call): Promise<void> {
  const routes: Routes = new Map();
  for (const { path } of await listFiles([PAGE_FOLDER])) {
    const route = `/${relative(PAGE_FOLDER, path).replaceAll(sep, "/")}`;
    for (const each of [route, route.replace(/^\/index\.html$/, "/")])
      routes.set(each, { path, type: TYPES[extname(path)] });
  }
  const fragment = await offerFiles(routes, call);
  const server = createServer((request, response) => {
    // A web site could point its own name at this computer, and then read the files as if they were its own.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) response.writeHead(403).end();
    else if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405).end();
    else respond(routes, request.url ?? "/", response).catch(() => response.destroy());
  });
  const url = `http://${HOST}:${await listen(server, call.flags.port)}/${fragment.size > 0 ? `#${fragment}` : ""}`;
  await call.print(`${url}\n`).catch((error: unknown) => {
    server.close();
    throw error;
  });
  call.say("Serving the page at that address. Press Ctrl+C to stop.");
  if (!call.flags["no-open"]) openBrowser(url, call);
}
