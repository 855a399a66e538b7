// Decides whether files that are no tables are one text each, or lists of texts.
import { timesEach } from "../../../text/tally.ts";
import type { Sourcing } from "../../../model/training.ts";
import type { Part } from "../../../model/contents.ts";
import { whole } from "../../../text/numbers.ts";
import { counted, listed } from "../../../text/counts.ts";
import { textsOfDocuments } from "./wholeFiles.ts";
import { importFilesAmong, isOneToALine, textsOfImportFile, textsOfLines } from "./lineFiles.ts";
import type { Account, FoundText } from "./sourceTypes.ts";
import { agreeing, someFiles } from "./wording.ts";

/** More files than this are hardly lists. */
const MOST_LISTS = 10;

function sentenceOn(documents: Part[]): string {
  if (documents.length === 1) return `${someFiles(documents)} is one text.`;
  const formats = [...timesEach(documents.map(({ extraction }) => extraction?.format ?? "plain text"))];
  const kinds = formats.map(([format, count]) => (formats.length > 1 ? `${whole(count)} ${format}` : format));
  return `Each of ${counted(documents.length, "file")} is one text (${listed(kinds)}).`;
}

/** `isAlone` if no table gives texts beside them. */
export function textsOfFiles(
  files: Part[],
  isAlone: boolean,
  { isTextPerLine }: Sourcing,
  account: Account,
): FoundText[] {
  const plain = files.filter(({ extraction }) => !extraction);
  const imports = new Set(isTextPerLine === false ? [] : importFilesAmong(files));
  const others = plain.filter((part) => !imports.has(part));
  const isGuessed = isTextPerLine === undefined && isAlone && files.length === 1 && others.some(isOneToALine);
  const lists = new Set((isTextPerLine ?? isGuessed) ? others : []);
  const documents = files.filter((part) => !imports.has(part) && !lists.has(part));

  const { readings, switches } = account;
  if (imports.size > 0)
    readings.push(
      `${someFiles([...imports])} ${agreeing(imports.size, "is", "are")} read as MALLET reads an import file: each line has a name, a label and a text.`,
    );
  if (lists.size > 0) readings.push(`Each line of ${someFiles([...lists])} is taken as a text of its own.`);
  if (documents.length > 0) readings.push(sentenceOn(documents));
  const isOn = imports.size + lists.size > 0;
  const mayBeLists =
    plain.length <= MOST_LISTS &&
    plain.some((part) => (files.length === 1 ? part.lines!.length > 1 : isOneToALine(part)));
  if (isOn || mayBeLists || isTextPerLine !== undefined) switches.push({ key: "isTextPerLine", isOn });
  return [
    ...[...imports].flatMap(textsOfImportFile),
    ...[...lists].flatMap(textsOfLines),
    ...textsOfDocuments(documents, account),
  ];
}
