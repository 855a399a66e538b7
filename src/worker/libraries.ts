// In a worker, the build turns the `import()` of a heavy library into `fetchLibrary`. See .ci/libraries.ts.
import { UnusableFile } from "../core/model/errors.ts";

const NOT_IN_ONE_FILE =
  "This needs a part of topicscope that a single HTML file does not hold. Use the full page or the command line.";
const NOT_FETCHED = "The part of the page that this needs could not be fetched. Check the connection, and try again.";

let neighbour: string | undefined;
let failures = 0;

/** A worker's code is inline, so it must be told the address of a script that the libraries lie beside. */
export function findLibrariesBeside(script: string | undefined): void {
  neighbour = script;
}

export async function fetchLibrary(file: string): Promise<unknown> {
  if (!neighbour) throw new UnusableFile(NOT_IN_ONE_FILE);
  // A browser remembers that an address has failed.
  const address = new URL(failures > 0 ? `${file}?${failures}` : file, neighbour).href;
  try {
    return ((await import(/* @vite-ignore */ address)) as { default: unknown }).default;
  } catch {
    failures++;
    throw new UnusableFile(NOT_FETCHED);
  }
}
