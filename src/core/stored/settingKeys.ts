// How settings are written in a link. docs/reference/links.md lists the keys.
import { isColumnType, type ColumnType } from "../model/columnTypes.ts";
import { LIMITS } from "../model/limits.ts";
import { isPositive, isWorkRule, type Settings, type Thresholds } from "../model/settings.ts";

export const SETTING_KEYS = ["words", "alpha", "beta", "thresholds", "join", "types", "estimate", "works", "blind"];

export const wholeIn = (text: string | null | undefined): number | undefined =>
  /^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined;

function positives(text: string | null): number[] | undefined {
  const values = text?.split(",").map(Number);
  return values?.every(isPositive) ? values : undefined;
}

/** Each is written TYPE:COLUMN. */
export function columnTypesIn(entries: string[]): Record<string, ColumnType> | undefined {
  const typed = entries.flatMap((entry) => {
    const [, type = "", column = ""] = /^(.*?):(.*)$/s.exec(entry) ?? [];
    return isColumnType(type) ? [[column, type] as const] : [];
  });
  return typed.length > 0 ? Object.fromEntries(typed) : undefined;
}

export function settingsIn(params: URLSearchParams): Settings {
  const thresholds = positives(params.get("thresholds"));
  const topWords = wholeIn(params.get("words"));
  return {
    topWords: topWords ? Math.min(topWords, LIMITS.topWords.most) : undefined,
    alpha: positives(params.get("alpha")),
    beta: positives(params.get("beta"))?.[0],
    thresholds: thresholds?.length === 3 ? (thresholds as Thresholds) : undefined,
    joinBy: params.has("join") ? params.getAll("join") : undefined,
    columnTypes: columnTypesIn(params.getAll("types")),
    estimate: params.has("estimate") || undefined,
    works: params.getAll("works").find(isWorkRule),
    isBlind: params.has("blind") || undefined,
  };
}

export const settingKeys = (settings: Settings): Record<string, string | string[] | undefined> => ({
  words: settings.topWords?.toString(),
  alpha: settings.alpha?.join(),
  beta: settings.beta?.toString(),
  thresholds: settings.thresholds?.join(),
  join: settings.joinBy,
  works: settings.works,
  blind: settings.isBlind ? "1" : undefined,
  estimate: settings.estimate ? "1" : undefined,
  types: Object.entries(settings.columnTypes ?? {}).map(([column, type]) => `${type}:${column}`),
});
