import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";

const lettersOf = (column) =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** The least xlsx that holds some rows, or sheets of rows by name. An empty cell is left out, as spreadsheets do. */
export function workbook(contents) {
  const sheets = Object.entries(Array.isArray(contents) ? { Sheet1: contents } : contents);
  const each = (write) => sheets.map(([name], index) => write(index + 1, name)).join("");
  const cell = (value, place) =>
    value === ""
      ? ""
      : typeof value === "number"
        ? `<c r="${place}"><v>${value}</v></c>`
        : `<c r="${place}" t="inlineStr"><is><t>${String(value).replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, lettersOf(column) + (index + 1))).join("")}</row>`;
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each((id) => `<Relationship Id="rId${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  };
  for (const [index, [, rows]] of sheets.entries())
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
