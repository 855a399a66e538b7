import { useState } from "react";
import type { Remedy } from "../../core/model/errors.ts";
import { LAYOUTS } from "../../core/model/layouts.ts";
import type { ReadOptions } from "../../core/model/readOptions.ts";
import { decodeWhole } from "../../core/read/text.ts";

const ENCODINGS = [
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["macintosh", "Older Macs"],
  ["shift_jis", "Japanese"],
  ["gb18030", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["euc-kr", "Korean"],
];

interface RemedyProps<Kind> {
  remedy: Remedy & { kind: Kind };
  retry: (options: ReadOptions) => void;
}

const FirstRows = ({ rows }: { rows: string[][] }) => (
  <tbody>
    {rows.map((cells, row) => (
      <tr key={row}>
        {cells.map((cell, column) => (
          <td key={column}>{cell}</td>
        ))}
      </tr>
    ))}
  </tbody>
);

export function EncodingChoice({ remedy: { samples }, retry }: RemedyProps<"encoding">) {
  return (
    <>
      <p>Choose the one in which the words look right.</p>
      <ul className="choices">
        {ENCODINGS.map(([encoding, region]) => (
          <li key={encoding}>
            <button onClick={() => retry({ encoding })}>
              <strong>{samples.map((bytes) => decodeWhole(new TextDecoder(encoding), bytes)).join("  ")}</strong>
              <span className="soft">
                {region} ({encoding})
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ColumnChoice({ remedy: { header, rows, suggested }, retry }: RemedyProps<"columns">) {
  const [chosen, setChosen] = useState(suggested);
  const toggle = (column: number): void =>
    setChosen(chosen.includes(column) ? chosen.filter((each) => each !== column) : [...chosen, column]);
  const topicColumns = chosen.toSorted((a, b) => a - b).map((column) => `${column + 1}-${column + 1}`);
  return (
    <>
      <div className="table scrolls" tabIndex={0}>
        <table aria-label="The first rows">
          <thead>
            <tr>
              {header.map((name, column) => (
                <th key={column}>
                  <label className="check">
                    <input type="checkbox" checked={chosen.includes(column)} onChange={() => toggle(column)} />
                    {name || `Column ${column + 1}`}
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <FirstRows rows={rows} />
        </table>
      </div>
      <div className="controls">
        <button className="primary" disabled={chosen.length < 2} onClick={() => retry({ topicColumns })}>
          Open with these {chosen.length} topics
        </button>
      </div>
    </>
  );
}

export function LayoutChoice({ remedy: { rows, candidates }, retry }: RemedyProps<"layout">) {
  return (
    <>
      <div className="table scrolls" tabIndex={0}>
        <table aria-label="The first rows">
          <FirstRows rows={rows} />
        </table>
      </div>
      <ul className="choices">
        {candidates.map((layout) => (
          <li key={layout}>
            <button onClick={() => retry({ layout })}>It holds {LAYOUTS[layout]}</button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function NormaliseOffer({ retry }: RemedyProps<"normalise">) {
  return (
    <>
      <p>Dividing each row by its sum keeps every document’s leading topic, and gives all documents the same weight.</p>
      <div className="controls">
        <button className="primary" onClick={() => retry({ normalise: true })}>
          Divide each row by its sum
        </button>
      </div>
    </>
  );
}
