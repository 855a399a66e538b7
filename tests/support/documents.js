// Small documents, written here so that a test knows all that is in them.
import { strToU8, zipSync } from "fflate";

export const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, data]) => [name, data.buffer ? data : strToU8(data)])),
    ),
  );

/** A page has `lines`, and may have a `head` and a `foot`. */
export function pdfOf(pages, { info = "", trailer = "", font = "/Subtype /Type1 /BaseFont /Helvetica" } = {}) {
  const shown = (text, y) => (text ? `BT /F1 10 Tf 72 ${y} Td (${text}) Tj ET\n` : "");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${5 + 2 * page} 0 R`).join(" ")}] >>`,
    `<< /Type /Font ${font} >>`,
    `<< ${info} >>`,
    ...pages.flatMap(({ head, lines = [], foot }, page) => {
      const body = lines.map((line, row) => shown(line, 700 - 12 * row)).join("");
      const stream = shown(head, 750) + body + shown(foot, 40);
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> /Contents ${6 + 2 * page} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Each paragraph is Word's own markup for its runs. */
export const docxOf = (paragraphs, { footnote = "", properties = "" } = {}) =>
  zipOf({
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    "word/document.xml": `<w:document ${WORD}><w:body>${paragraphs.map((runs) => `<w:p>${runs}</w:p>`).join("")}</w:body></w:document>`,
    "word/footnotes.xml": `<w:footnotes ${WORD}><w:footnote w:id="1"><w:p>${run(footnote)}</w:p></w:footnote></w:footnotes>`,
    "docProps/core.xml": `<coreProperties xmlns:dc="http://purl.org/dc/elements/1.1/">${properties}</coreProperties>`,
  });

const THEMES = [
  "harbour vessel rigging cargo anchor voyage captain sailor",
  "plough granary shepherd meadow barley orchard cattle harvest",
].map((words) => words.split(" "));

/** Lines of prose that differ from one `seed` to the next, of the sea if it is even and of the land if it is odd. */
export function proseLines(seed, count = 12) {
  let state = seed + 1;
  const word = () => THEMES[seed % 2][(state = (state * 16807) % 2147483647) % 8];
  return Array.from(
    { length: count },
    () => `The ${word()} was near the ${word()}, and the ${word()} by the ${word()}.`,
  );
}
