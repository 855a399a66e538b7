import { whole } from "../../../text/numbers.ts";
import { listed } from "../../../text/counts.ts";
import { baseName } from "../../../text/paths.ts";

const NAMED = 3;

/** The first few, and how many more there are. */
export function some(names: string[]): string {
  const more = names.length - NAMED;
  return listed(more > 1 ? [...names.slice(0, NAMED), `${whole(more)} more`] : names);
}

export const someFiles = (parts: { file: string }[]): string => some(parts.map(({ file }) => baseName(file)));

/** The form of a verb that agrees with a count. */
export const agreeing = (count: number, one: string, several: string): string => (count === 1 ? one : several);
