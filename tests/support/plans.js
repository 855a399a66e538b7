import { bundleOf } from "../../src/core/stored/bundle.ts";
import { writeProject } from "../../src/core/stored/writeProject.ts";
import { newRun, newStudy } from "../../src/core/study/fields.ts";
import { planExport } from "../../src/core/study/plan.ts";

/** The plan for one run that has the given fields. */
export function planOf({ documents, medium = "link", stoplist = [], ...fields } = {}) {
  const run = newRun({ id: "rsample", name: "Run", added: 0, topics: 0, ...fields });
  const study = newStudy({ id: "ssample", name: "Study", coder: "me", opened: 0 });
  const ticked = documents ? ["decisions", "documents"] : ["decisions"];
  const placed = { study: { ...study, stoplist: stoplist.map((word) => [word, true]), runs: [run] }, run };
  return planExport([placed], { medium, audience: "others", ticked, time: 0 });
}

/** `state` is the file that the analysis was read from. */
export async function projectBytes(analysis, { state, ...options }) {
  const source = { kind: "file", id: "state", name: "state.gz" };
  const files = state ? [{ id: "state", kind: "state", name: source.name, source, options: {} }] : [];
  const plan = planOf({ ...options, files, medium: "file" });
  return writeProject(plan, [{ analysis, questions: [] }], await bundleOf(plan, new Map([["state", state]])));
}
