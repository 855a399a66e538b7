import { writeLabels } from "../core/stored/labelLink.ts";
import { isEmpty, tidied } from "../core/work/work.ts";
import { embed } from "../core/write/html.ts";
import { modelWorker } from "../worker/client.ts";
import { shownQuestions } from "./answers.ts";
import { ownHtml } from "./embedded.ts";
import { download, hostedUrl, isLoopback } from "./hosted.ts";
import { isLasting } from "./installing.ts";
import { comparedHandle, handleOf, useModels, type Slot } from "./models.ts";
import { changed, currentParams, fragmentOf, SOURCE_KEYS, without } from "./route.ts";
import { EMBEDDED } from "./sources.ts";
import { useWorkState } from "./work.ts";

export interface ShareOptions {
  documents: boolean;
  allWords: boolean;
  labels: boolean;
  /** Where a published copy of the page is, if not here. */
  address?: string;
}

export const isLocalPage = location.protocol === "file:" || isLoopback(location);

/** Whether the recipient can fetch the same files, so that the link need only name them. */
export function isFetchable(address?: string): boolean {
  const { main, other } = useModels.getState();
  const params = new URLSearchParams(main!.source);
  const urls = [...params.getAll("src"), ...params.getAll("list")].map((url) => hostedUrl(url));
  const needsOther = currentParams().get("view") === "compare" && other && other.source !== "example";
  return isLasting(main!.source) && !needsOther && !(address && urls.some(isLoopback));
}

export async function linkToView({ documents, allWords, labels, address }: ShareOptions): Promise<string> {
  const { main, other } = useModels.getState();
  const work = tidied(useWorkState.getState().main.work);
  const options = { questions: shownQuestions(), documents, allWords, filter: currentParams().get("q") ?? undefined };
  const source = isFetchable(address)
    ? { with: other?.source === "example" ? other.source : undefined }
    : {
        ...without([...SOURCE_KEYS, "with"]),
        data: await modelWorker().link(handleOf(main!), options, comparedHandle()),
      };
  const params = changed({ ...source, labels: labels && !isEmpty(work) ? writeLabels(work) : undefined });
  return (address ?? location.href).replace(/#.*/, "") + fragmentOf(params);
}

export function projectFile(documents: boolean, slot: Slot = "main"): Promise<Uint8Array<ArrayBuffer>> {
  const { [slot]: model } = useModels.getState();
  const options = {
    documents,
    work: useWorkState.getState()[slot].work,
    questions: slot === "main" ? shownQuestions() : [],
  };
  return modelWorker().project(handleOf(model!), options, model!.files, comparedHandle());
}

export async function singleFile(documents: boolean): Promise<string> {
  const hasOther = useModels.getState().other !== undefined;
  const page =
    ownHtml ?? (await (await download(hostedUrl("standalone.html"), new AbortController().signal, () => {})).text());
  return embed(page, {
    project: await projectFile(documents),
    other: hasOther ? await projectFile(documents, "other") : undefined,
    view: changed({ ...without([...SOURCE_KEYS, "labels"]), with: hasOther ? EMBEDDED : undefined }).toString(),
  });
}
