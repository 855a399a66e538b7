import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { embed } from "../core/stored/html.ts";
import { writeProject } from "../core/stored/writeProject.ts";
import { UsageError, type Call } from "./arguments.ts";
import { exported, filesToExport, tellContents } from "./exported.ts";
import { exportFolder } from "./exportFolder.ts";
import { checkedOutput } from "./output.ts";
import { PAGE_FOLDER } from "./paths.ts";

export async function run(call: Call): Promise<void> {
  const { output } = call.flags;
  if (!output) throw new UsageError("export needs a file or a folder to write: -o report.html or -o site/.");
  if (/[/\\]$/.test(output)) return exportFolder(output, call);
  const write = await checkedOutput(output, call.paths);
  const { plan, views, bundle } = await exported(await filesToExport(call), call);
  await write(
    embed(await readFile(join(PAGE_FOLDER, "standalone.html"), "utf8"), await writeProject(plan, views, bundle)),
  );
  tellContents(output, plan);
}
