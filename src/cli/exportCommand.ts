import { embed } from "../core/stored/html.ts";
import { writeProject } from "../core/stored/writeProject.ts";
import type { Call } from "./call.ts";
import { exportFolder } from "./exportFolder.ts";
import { UsageError } from "./flag.ts";
import { checkedOutput } from "./outputFile.ts";
import { readStandalonePage } from "./pagePaths.ts";
import { filesToExport, studyToExport, tellContents } from "./studyToExport.ts";

export async function run(call: Call): Promise<void> {
  const { output } = call.flags;
  if (!output) throw new UsageError("export needs a file or a folder to write: -o report.html or -o site/.");
  if (/[/\\]$/.test(output)) return exportFolder(output, call);
  const write = await checkedOutput(output, call);
  const { plan, views, bundle } = await studyToExport(await filesToExport(call), call);
  await write(embed(await readStandalonePage(), await writeProject(plan, views, bundle)));
  tellContents(output, plan, call);
}
