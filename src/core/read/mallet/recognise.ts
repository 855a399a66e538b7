import type { Head } from "../format.ts";
import { STATE_COLUMNS } from "../state/header.ts";
import { headLines } from "../text.ts";

export const KEYS_ROW = /^(\d+)\t([\d.,]+(?:E-?\d+)?)(?:\t([^\t]*))?\t*$/;

export const isState = ({ text }: Head): boolean => STATE_COLUMNS.test(headLines(text)[0] ?? "");

export const isDiagnostics = ({ text }: Head): boolean =>
  /^<model[\s>/]/.test(text.replace(/<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^>]*>/g, "").trimStart());

export const isTopicKeys = ({ text }: Head): boolean => areKeyLines(headLines(text));

export function areKeyLines(lines: string[]): boolean {
  const rows = lines.slice(0, 5).map((line) => KEYS_ROW.exec(line));
  if (rows.length === 0 || !rows.every((row, index) => row?.[1] === String(index))) return false;
  // An import file can have numbered lines and numbers for labels, but not fractions, and no space at the end.
  const hasWords = rows.some((row) => /[^\d.,E-]/.test(row?.[3] ?? ""));
  return hasWords && rows.every((row) => /\D/.test(row![2]) || /(^| )$/.test(row![3] ?? ""));
}

export function isWordCounts({ text: head }: Head): boolean {
  const lines = headLines(head).slice(0, 5);
  return lines.every((line, index) => line.startsWith(`${index} `)) && lines.some((line) => / \d+:\d+ *$/.test(line));
}
