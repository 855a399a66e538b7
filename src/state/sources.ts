import { InputError, quote } from "../core/model/errors.ts";
import type { ReadOptions } from "../core/read/input.ts";
import type { SourceFile } from "../worker/protocol.ts";
import { embedded } from "./embedded.ts";
import { EXAMPLE, EXAMPLE_FILES, SECOND_RUN_FILE } from "./example.ts";
import { download, hostedUrl, listedUrls, namesOf } from "./hosted.ts";
import type { Slot } from "./models.ts";
import { SOURCE_KEYS } from "./route.ts";

export const EMBEDDED = "embedded";

/** The part of a route that names a slot's model, as one text. It is blank if there is none. */
export function sourceIn(params: URLSearchParams, slot: Slot): string {
  if (slot === "other") return params.get("with") ?? "";
  const source = new URLSearchParams([...params].filter(([key]) => SOURCE_KEYS.includes(key))).toString();
  return source || (embedded.project ? EMBEDDED : "");
}

/** The fingerprint of a model that is to come from the browser's storage. */
export function storedName(source: string, slot: Slot): string | undefined {
  if (slot === "main") return new URLSearchParams(source).get("model") ?? undefined;
  return source === "example" || source === EMBEDDED ? undefined : source;
}

export interface Gathered {
  files: SourceFile[];
  only?: string[];
  hosts?: string[];
}

export interface Task {
  signal: AbortSignal;
  show: (label: string, share: number) => void;
}

async function fetchAll(urls: URL[], options: ReadOptions, { signal, show }: Task): Promise<Gathered> {
  const files: SourceFile[] = [];
  const names = namesOf(urls);
  for (const [index, url] of urls.entries()) {
    const onProgress = (share: number): void => show(`Downloading from ${url.host}`, (index + share) / urls.length);
    onProgress(0);
    files.push({ name: names[index], blob: await download(url, signal, onProgress), options });
  }
  return { files, hosts: [...new Set(urls.map(({ host }) => host))] };
}

async function fromEmbedded(base64 = ""): Promise<Gathered> {
  const { fromBase64 } = await import("../core/stored/base64.ts");
  return { files: [{ name: "this page", blob: new Blob([fromBase64(base64)]), options: {} }] };
}

function optionsIn(params: URLSearchParams): ReadOptions {
  const encoding = params.get("encoding") ?? undefined;
  try {
    return {
      encoding: encoding && new TextDecoder(encoding).encoding,
      topicColumns: params.get("topicColumns")?.split(","),
    };
  } catch {
    throw new InputError(`The link names ${quote(encoding!)}, which is not a known encoding.`);
  }
}

/** The files of any source but the browser's storage. */
export async function gather(source: string, slot: Slot, task: Task): Promise<Gathered> {
  const own = async (paths: string[]): Promise<Gathered> => ({
    ...(await fetchAll(
      paths.map((path) => hostedUrl(path)),
      {},
      task,
    )),
    hosts: [],
  });
  if (source === EMBEDDED) return fromEmbedded(slot === "main" ? embedded.project : embedded.other);
  if (slot === "other") return own([SECOND_RUN_FILE]);
  const params = new URLSearchParams(source);
  const [data, list, example] = ["data", "list", "example"].map((key) => params.get(key));
  if (data !== null) return { files: [{ name: "the link", blob: new Blob([data]), options: {}, isLink: true }] };
  if (example === EXAMPLE) return own(EXAMPLE_FILES);
  const urls =
    list === null ? params.getAll("src").map((url) => hostedUrl(url)) : await listedUrls(hostedUrl(list), task.signal);
  if (urls.length === 0)
    throw new InputError("This link names no model that can be opened. It may have been cut short.");
  return fetchAll(urls, optionsIn(params), task);
}
