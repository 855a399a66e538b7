import { LIMITS } from "../core/model/limits.ts";
import { COLUMN_TYPES, isPositive, type ColumnType, type Settings, type Thresholds } from "../core/model/settings.ts";
import { SETTING_KEYS, wholeIn } from "./route.ts";

function positives(text: string | null): number[] | undefined {
  const values = text?.split(",").map(Number);
  return values?.every(isPositive) ? values : undefined;
}

/** Each is written TYPE:COLUMN. */
function columnTypes(entries: string[]): Record<string, ColumnType> | undefined {
  const typed = entries.flatMap((entry) =>
    COLUMN_TYPES.filter((type) => entry.startsWith(`${type}:`)).map(
      (type) => [entry.slice(type.length + 1), type] as const,
    ),
  );
  return typed.length > 0 ? Object.fromEntries(typed) : undefined;
}

export const settingsText = (params: URLSearchParams): string =>
  new URLSearchParams([...params].filter(([key]) => SETTING_KEYS.includes(key))).toString();

export function settingsIn(params: URLSearchParams): Settings {
  const thresholds = positives(params.get("thresholds"));
  const topWords = wholeIn(params.get("words"));
  return {
    topWords: topWords ? Math.min(topWords, LIMITS.topWords.most) : undefined,
    alpha: positives(params.get("alpha")),
    beta: positives(params.get("beta"))?.[0],
    thresholds: thresholds?.length === 3 ? (thresholds as Thresholds) : undefined,
    joinBy: params.has("join") ? params.getAll("join") : undefined,
    columnTypes: columnTypes(params.getAll("types")),
  };
}
