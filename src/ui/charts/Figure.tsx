import { range } from "d3";
import { useContext, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { markEstimates, type Cell } from "../../core/text/csv.ts";
import { fileStem, save, saveCsv } from "../download.ts";
import { Estimates } from "../estimates.ts";
import { useWidth } from "../useWidth.ts";
import { IsOnPaper, PAPER_WIDTHS, pixelsOf, type PaperWidth } from "./paper.ts";
import { standalone, toPng, type Sheet, type Standalone } from "./savedFigure.ts";

interface Props {
  title: string;
  /** Sentences, of which those that do not apply are blank or false. */
  caption?: string | (string | false | undefined)[];
  /** Ends the caption of a saved figure, where the page says it in another way. */
  savedCaption?: string;
  table: () => Cell[][];
  /** Below this the chart scrolls sideways. */
  minWidth?: number;
  /** Nothing in it can be an estimate. */
  isExact?: boolean;
  children: (width: number) => ReactNode;
}

type Format = "svg" | "png";
type Layout = Pick<Sheet, "paper" | "isCaptioned">;

/** The figures of one paper mostly look alike, so the next starts with what was last chosen. */
const lastChosen: Layout = { paper: "page", isCaptioned: true };
const remember = (layout: Layout): Layout => ({ ...Object.assign(lastChosen, layout) });

function remarkOn({ width, height, millimetres }: Standalone, paper: PaperWidth): string {
  const page = PAPER_WIDTHS[paper];
  const excess = [
    width * millimetres > page.millimetres + 0.5 && "wider",
    height * millimetres > page.tallest + 0.5 && "taller",
  ].filter(Boolean);
  return excess.length > 0
    ? `This chart was saved ${excess.join(" and ")} than that, so that its type stays readable.`
    : "";
}

/** A chart with its title, which saves as SVG, PNG or CSV. */
export function Figure({ title, caption: own = "", savedCaption = "", table, minWidth = 0, isExact, children }: Props) {
  const estimates = useContext(Estimates);
  const estimated = isExact ? [] : estimates.measures;
  const caption = [own, estimated.length > 0 && estimates.caveat].flat().filter(Boolean).join(" ");
  const [frame, width] = useWidth<HTMLDivElement>();
  const [layout, setLayout] = useState({ ...lastChosen });
  const { paper, isCaptioned } = layout;
  const sheet = useRef<HTMLDivElement>(null);
  const [isSaving, setIsSaving] = useState(false);
  const [remark, setRemark] = useState("");
  const [saved, setSaved] = useState<{ format: Format; part: number; parts: number }>();
  function choose(changes: Partial<Layout>): void {
    setLayout(remember({ ...layout, ...changes }));
    setSaved(undefined);
    setRemark("");
  }
  /** Lays the chart out again for the paper, out of sight. */
  function savePicture(format: Format, wanted = 0): void {
    flushSync(() => setIsSaving(true));
    const texts = { title, caption: `${caption} ${savedCaption}`.trim() };
    const drawn = standalone(sheet.current!.querySelector("svg")!, { ...texts, ...layout }, wanted);
    const { part, parts } = drawn;
    setIsSaving(false);
    setRemark(remarkOn(drawn, paper));
    setSaved({ format, part, parts });
    const name = `${fileStem(title)}${parts > 1 ? `-part-${part + 1}-of-${parts}` : ""}.${format}`;
    if (format === "svg") save(name, drawn.svg, "image/svg+xml");
    else
      void toPng(drawn).then(
        (png) => save(name, png, "image/png"),
        () => setRemark("This browser cannot draw so large a picture. Save it as SVG."),
      );
  }
  return (
    <figure aria-label={title}>
      <figcaption>
        <div className="heading">
          <strong>{title}</strong>
          <span className="saves" role="group" aria-label="Download">
            <select
              aria-label="Width of the saved figure"
              title="Width of the saved figure"
              value={paper}
              onChange={({ target }) => choose({ paper: target.value as PaperWidth })}
            >
              {Object.entries(PAPER_WIDTHS).map(([key, { name }]) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
            </select>
            <select
              aria-label="Text of the saved figure"
              title="Whether the saved figure has its title and caption"
              value={isCaptioned ? "captioned" : "bare"}
              onChange={({ target }) => choose({ isCaptioned: target.value === "captioned" })}
            >
              <option value="captioned">Captioned</option>
              <option value="bare">Chart only</option>
            </select>
            <button onClick={() => savePicture("svg")}>SVG</button>
            <button onClick={() => savePicture("png")}>PNG</button>
            <button onClick={() => saveCsv(title, markEstimates(table(), estimated))}>CSV</button>
          </span>
        </div>
        {caption && <p>{caption}</p>}
        {remark && <p role="alert">{remark}</p>}
        {saved && saved.parts > 1 && (
          <p className="parts tools">
            <span role="status">
              To fit its page, this figure comes in {saved.parts} parts. Part {saved.part + 1} was saved.
            </span>
            {range(saved.parts).map((part) => (
              <button key={part} onClick={() => savePicture(saved.format, part)}>
                Save part {part + 1}
              </button>
            ))}
          </p>
        )}
      </figcaption>
      <div
        ref={frame}
        className={width < minWidth ? "chart scrolls" : "chart"}
        tabIndex={width < minWidth ? 0 : undefined}
      >
        {width > 0 && children(Math.max(width, minWidth))}
      </div>
      {isSaving && (
        <div ref={sheet} className="sheet" aria-hidden>
          <IsOnPaper value>{children(Math.max(pixelsOf(paper), minWidth))}</IsOnPaper>
        </div>
      )}
    </figure>
  );
}
