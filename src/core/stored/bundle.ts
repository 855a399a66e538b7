// The files of a plan, each taken out of whatever it came in and given a name of its own, since every run may have a state.gz.
import { group } from "d3";
import type { ContentId } from "../model/corpus.ts";
import type { ReadOptions } from "../model/readOptions.ts";
import type { InputFile } from "../read/input.ts";
import type { ExportPlan } from "../study/plan.ts";
import { placesOf, type StudyFile } from "../study/study.ts";
import { liesIn } from "../text/paths.ts";
import { extract } from "./extract.ts";

export interface BundledFile extends InputFile {
  options: ReadOptions;
}

export interface Bundle {
  /** The texts and metadata. */
  shared: BundledFile[];
  /** For each run of the plan. */
  own: BundledFile[][];
  /** What each of the plan's files is called in it. One whose source is not at hand has no name. */
  names: Map<ContentId, string>;
}

/** A zip may call its members anything, such as ../../x. */
const relative = (name: string): string =>
  name
    .split(/[/\\]/)
    .filter((step) => !["", ".", ".."].includes(step))
    .join("/") || "file";

/** `sources` are by their ids. */
export async function bundleOf(plan: ExportPlan, sources: Map<string, InputFile>): Promise<Bundle> {
  const names: Bundle["names"] = new Map();
  // Some disks ignore capitals.
  const taken = new Set<string>();

  async function take(files: StudyFile[]): Promise<BundledFile[]> {
    const bundled: BundledFile[] = [];
    const places = files.flatMap((file) =>
      placesOf(file).map((place, index) => ({ ...place, id: index === 0 ? file.id : undefined })),
    );
    for (const [source, within] of group(places, (place) => sources.get(place.source.id))) {
      if (!source) continue;
      const byName = new Map(within.map((place) => [place.name, place]));
      for await (const file of extract(source, new Map(within.map(({ name, options }) => [name, options])))) {
        let name = relative(file.name);
        for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${copy}/${relative(file.name)}`;
        taken.add(name.toLowerCase());
        const held = byName.has(file.name)
          ? [byName.get(file.name)!]
          : within.filter((place) => liesIn(place.name, file.name));
        for (const place of held) if (place.id) names.set(place.id, name + place.name.slice(file.name.length));
        bundled.push({ ...file, name, options: held[0].options });
      }
    }
    return bundled;
  }

  // The corpus comes first and so keeps its names, which the settings use.
  const bundle: Bundle = { shared: await take(plan.files), own: [], names };
  for (const run of plan.runs) bundle.own.push(await take(run.files));
  return bundle;
}
