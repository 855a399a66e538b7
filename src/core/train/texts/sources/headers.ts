// Tells a table's headers from its rows.
import { range } from "d3";
import { sampleOfTexts, wordCount } from "../../../corpus/textTables.ts";
import type { Column } from "./sourceTypes.ts";

const WORDS_IN_A_SENTENCE = 5;
const LONGEST_NAME = 200;

const isSentence = (cell: string): boolean => wordCount(cell) >= WORDS_IN_A_SENTENCE;
const shapeOf = (cell: string): string => cell.replace(/\d+/g, "0");

/** A name that recurs below it, or differs from those cells only in its digits, is a value. */
const isLikeItsCells = ({ name, cells }: Column): boolean =>
  name !== "" && sampleOfTexts(cells).some((cell) => shapeOf(cell.slice(0, LONGEST_NAME)) === shapeOf(name));

/** Whether the columns' names are really a first row. A survey's questions are sentences too, and yet a header. */
export function isHeaderARow(columns: Column[]): boolean {
  if (columns.length === 1) return isSentence(columns[0].name) && !/[?:]$/.test(columns[0].name);
  if (columns.some(({ name }) => name.endsWith("?"))) return false;
  const values = columns.filter(isLikeItsCells).length;
  return (
    columns.some(({ name }) => name.length > LONGEST_NAME && !name.includes("?")) ||
    (values > 0 && columns.some(({ name }) => isSentence(name))) ||
    2 * values >= columns.length
  );
}

/** Nothing but names, as a file must begin with to be a table although it is not called one. */
export const areNames = (names: string[]): boolean =>
  names.every((name) => name.length <= 60 && !/[:!]$/.test(name)) && 4 * names.filter(isSentence).length < names.length;

const ORANGE_TYPE = /^(|[cdst]|continuous|discrete|string|time|text|basket)$/;
const ORANGE_ROLE = /^((class|meta|ignore|weight|[cmiw]|\S+=\S+)( |$))*$/;
const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** How many rows below the names still describe the columns, as Orange, Qualtrics and SurveyMonkey write them. */
function furtherHeaders(columns: Column[]): number {
  const [second, third] = [0, 1].map((row) => columns.map(({ cells }) => cells[row] ?? ""));
  const isOfIds = (row: string[]): boolean => row.some((cell) => cell.startsWith('{"ImportId"'));
  if (isOfIds(third)) return 2;
  const hasRoles = third.every((cell) => ORANGE_ROLE.test(cell));
  // Orange may list a column's values in the place of its type.
  const hasTypes = hasRoles
    ? second.some((cell) => cell !== "" && ORANGE_TYPE.test(cell))
    : second.every((cell) => ORANGE_TYPE.test(cell)) && second.some((cell) => cell.length > 1);
  if (hasTypes) return hasRoles ? 2 : 1;
  const echoes = columns.filter(({ name }, column) => letters(name) && letters(name) === letters(second[column]));
  const isOfSurvey = second.includes("Open-Ended Response") || (columns[0].name === "V1" && second[0] === "ResponseID");
  return Number(isOfIds(second) || isOfSurvey || echoes.length >= 2);
}

/** The rows that are headers: further ones at the top, and the first again wherever files were put together. */
export function headerRowsIn(columns: Column[]): Set<number> {
  const rows = range(columns[0].cells.length);
  const further = furtherHeaders(columns);
  const isRepeat = (row: number): boolean => columns.every(({ name, cells }) => cells[row].trim() === name);
  return new Set(rows.filter((row) => row < further || isRepeat(row)));
}
