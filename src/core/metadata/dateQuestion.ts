import type { DateQuestion } from "../model/columnTypes.ts";
import { quote } from "../model/errors.ts";

const WORDING: Record<DateQuestion, (cell: string) => string> = {
  order: (cell) => `${cell} could be read in more than one order, such as day-first or month-first. Which is it?`,
  century: (cell) =>
    `${cell} has a year of two digits. In which hundred years do these dates lie? If they span more, save them with four digits.`,
  numbers: (cell) => `${cell} could be a date or a plain number. Which is it?`,
  unreadable: (cell) =>
    `This column seems to hold dates, but ${cell} and others cannot be read as such. A form like 1844-03-19 always can. How should it be shown?`,
};

/** The cell is absent from results that were shared without their documents. */
export const dateQuestion = (question: DateQuestion, cell?: string): string =>
  WORDING[question](cell === undefined ? "One cell" : quote(cell));
