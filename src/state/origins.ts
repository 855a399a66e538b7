// Fetches the files that a route names.
import { InputError } from "../core/model/errors.ts";
import { innerOptions, splitOptions } from "../core/read/fileOptions.ts";
import { LINK_MARK, LINK_NAME, PUBLISHED_DECISIONS } from "../core/stored/marks.ts";
import { readableName } from "../core/text/names.ts";
import { baseName } from "../core/text/paths.ts";
import type { Gathered, Ports, Watch } from "../session/edge/ports.ts";
import {
  EXAMPLE,
  EXAMPLE_FILES,
  EXAMPLE_NAME,
  EXAMPLE_RUN_NAME,
  EXAMPLE_RUNS,
  SECOND_RUN_FILE,
  SECOND_RUN_NAME,
} from "../session/example.ts";
import type { SourceToRead } from "../worker/protocol.ts";
import { embedded } from "./embedded.ts";
import { download, hostedUrl, isLoopback, listedUrls, namesOf } from "./hosted.ts";
import { newId } from "./newId.ts";
import { oldSources } from "./storage/version1.ts";

export const downloadFile = (address: string, { signal, show }: Watch, part = { done: 0, of: 1 }): Promise<Blob> => {
  const url = hostedUrl(address);
  const onProgress = (share: number): void => show(`Downloading from ${url.host}`, (part.done + share) / part.of);
  onProgress(0);
  return download(url, signal, onProgress);
};

/** The address at which `topicscope FILE` serves its files dies with that command, so the browser keeps those. */
const isLasting = (url: URL): boolean =>
  !(isLoopback(location) && url.href.startsWith(new URL("files/", location.href).href));

/** Those that are not wanted still count for the names of the others. */
async function fetchAll(
  addresses: string[],
  watch: Watch,
  isWanted: (address: string) => boolean = () => true,
): Promise<SourceToRead[]> {
  const urls = addresses.map((address) => hostedUrl(address));
  const names = namesOf(urls);
  const sources: SourceToRead[] = [];
  for (const [done, address] of addresses.entries()) {
    if (!isWanted(address)) continue;
    const place = isLasting(urls[done])
      ? { kind: "url" as const, id: address }
      : { kind: "file" as const, id: newId() };
    sources.push({
      source: { ...place, name: names[done] },
      blob: await downloadFile(address, watch, { done, of: urls.length }),
      options: {},
    });
  }
  return sources;
}

const oneSource = (kind: "file" | "embedded", name: string, content: BlobPart[]): Gathered => ({
  sources: [{ source: { kind, id: newId(), name }, blob: new Blob(content), options: {} }],
});

async function fromAddress(address: string, watch: Watch, isBlind?: boolean): Promise<Gathered> {
  const params = new URLSearchParams(address);
  const data = params.get("data");
  const list = params.get("list");
  if (data !== null) return oneSource("file", LINK_NAME, [LINK_MARK, data]);
  if (params.get("example") === EXAMPLE) {
    return {
      sources: await fetchAll(EXAMPLE_FILES, watch),
      address,
      names: { study: EXAMPLE_NAME, run: EXAMPLE_RUN_NAME },
    };
  }
  const urls =
    list === null ? params.getAll("src") : (await listedUrls(hostedUrl(list), watch.signal)).map(({ href }) => href);
  if (urls.length === 0)
    throw new InputError("This link names no model that can be opened. It may have been cut short.");
  const { options, ofFiles } = splitOptions(
    (key) => params.getAll(key),
    (message) => new InputError(`This link cannot be followed. ${message}`),
    new Set(namesOf(urls.map((url) => hostedUrl(url)))),
  );
  const skipped = params.getAll("skip").map((url) => hostedUrl(url).href);
  const isWanted = (url: string): boolean =>
    !skipped.includes(hostedUrl(url).href) && !(isBlind && baseName(url) === PUBLISHED_DECISIONS);
  const sources = (await fetchAll(urls, watch, isWanted)).map((each) => ({
    ...each,
    options,
    inner: innerOptions(each.source.name, ofFiles, options),
  }));
  return { sources, address: sources.every(({ source }) => source.kind === "url") ? address : undefined };
}

export const gather: Ports["gather"] = async (origin, watch, isBlind) => {
  switch (origin.kind) {
    case "address":
      return fromAddress(origin.address, watch, isBlind);
    case "second run":
      return { sources: await fetchAll([SECOND_RUN_FILE], watch), names: { run: SECOND_RUN_NAME } };
    case "example runs": {
      const sources = await fetchAll(Object.keys(EXAMPLE_RUNS), watch);
      const byFile = Object.fromEntries(sources.map(({ source }) => [source.name, EXAMPLE_RUNS[source.id]]));
      return { sources, names: { byFile } };
    }
    case "version 1":
      return { sources: await oldSources(origin.key, newId) };
    case "embedded": {
      const { fromBase64 } = await import("../core/stored/base64.ts");
      const name = baseName(readableName(location.href.replace(/[?#].*/, ""))) || "this page";
      return oneSource("embedded", name, [fromBase64(embedded.project!)]);
    }
  }
};
