import type { Settings } from "../core/model/settings.ts";
import { asEdit } from "../core/work/work.ts";
import { modelWorker } from "../worker/client.ts";
import { comesFrom, type Joined, type SourceFile } from "../worker/protocol.ts";
import { EXAMPLE_NAME } from "./example.ts";
import { isLoopback } from "./hosted.ts";
import { useModels, whilePending, type OpenModel, type Slot } from "./models.ts";
import { currentParams, go, FRESH_ROUTE, SOURCE_KEYS, without } from "./route.ts";
import { settingsText } from "./settings.ts";
import { EMBEDDED, storedName, type Gathered } from "./sources.ts";
import { remember } from "./storage/recent.ts";
import { editWork, keepShared, openDesk, showShared, useWorkState } from "./work.ts";

export interface Opening extends Gathered {
  slot: Slot;
  /** The open model that the files are added to. */
  base?: OpenModel;
  /** What the route calls it, if the route asked for it. Otherwise it is filed under its fingerprint. */
  source?: string;
}

/** The address at which `topicscope FILE` serves its files dies with that command. */
export function isLasting(source: string): boolean {
  const params = new URLSearchParams(source);
  const urls = [...params.getAll("src"), ...params.getAll("list")];
  return (
    params.has("example") ||
    (urls.length > 0 && !(isLoopback(location) && urls.some((url) => url.startsWith("files/"))))
  );
}

export const nameOf = ({ source, summary }: OpenModel): string =>
  source.startsWith("example=") ? EXAMPLE_NAME : source === "example" ? "second run" : summary.facts.name;

/** A folder may hold gigabytes that the model does not use, and those need not be kept. */
function filesInUse({ base, files }: Opening, { only }: Joined): SourceFile[] {
  const fresh = new Set(files.map(({ name }) => name));
  const all = [...(base?.files.filter(({ name }) => !fresh.has(name)) ?? []), ...files];
  const used = new Set(only);
  return all.filter(({ name }) => used.has(name) || only.some((part) => comesFrom(part, name)));
}

function routeTo({ slot, base }: Opening, fingerprint: string): void {
  if (slot === "other") return go({ view: "compare", with: fingerprint });
  const awaited = currentParams().get("model") ?? "";
  // Dropping the file that a reload asked for returns to the view that was open.
  const keepsView =
    base || (useModels.getState().missing && useWorkState.getState().main.fingerprints.includes(awaited));
  go(
    { ...(keepsView ? {} : FRESH_ROUTE), ...without(SOURCE_KEYS), model: fingerprint },
    keepsView ? "replace" : "push",
  );
}

/** Puts a model that has been read in its slot, with its saved work, and remembers it. */
export function install(opening: Opening, id: number, settings: Settings, joined: Joined): void {
  const { slot, base } = opening;
  const { summary, only, work, labels } = joined;
  const [fingerprint] = summary.fingerprints;
  const files = filesInUse(opening, joined);
  // A file of labels adds nothing to the model, so a link to it still fetches the same.
  const isUnchanged =
    base && only.join("\n") === base.only.join("\n") && files.every((file) => base.files.includes(file));
  const named = isUnchanged ? base.source : opening.source;
  const source = named ?? (slot === "main" ? `model=${fingerprint}` : fingerprint);
  const model: OpenModel = {
    id,
    settings,
    summary,
    files,
    only,
    source,
    hosts: (isUnchanged ? base : opening).hosts ?? [],
  };

  void openDesk(slot, summary.fingerprints, base !== undefined);
  const isFromStorage = named !== undefined && storedName(named, slot) !== undefined;
  if (work && !isFromStorage && (!base || opening.files.length > 0)) {
    showShared(slot, work);
    void keepShared(slot);
  }
  for (const each of labels) editWork(asEdit(each), { slot });

  const previous = useModels.getState()[slot];
  useModels.setState({ [slot]: model });
  if (named === undefined) routeTo(opening, fingerprint);
  if (slot === "main") useModels.setState({ missing: undefined });
  if (previous) void modelWorker().release(previous.id);

  if (isFromStorage || source === EMBEDDED) return;
  const isFetched = slot === "main" && isLasting(source);
  const record = {
    name: nameOf(model),
    topics: summary.topics.length,
    fingerprints: summary.fingerprints,
    only,
    settings: slot === "main" ? settingsText(currentParams()) : undefined,
  };
  whilePending(remember({ ...record, ...(isFetched ? { source } : { files }) })).catch(() =>
    useWorkState.setState({ cannotSave: true }),
  );
}
