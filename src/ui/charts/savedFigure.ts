import { sum } from "d3";
import { partsOf, TEXT_SLACK, type Stretch } from "./pageBreaks.ts";
import { LEAST_POINTS, MILLIMETRES_PER_POINT, PAPER_MARGIN, PAPER_WIDTHS, type PaperWidth } from "./paper.ts";
import { withResolution } from "./png.ts";
import { wrapped } from "./textWidth.ts";

/** A figure is saved for paper, whatever the screen's theme. These match the light colours in tokens.css. */
const ON_PAPER: Record<string, string> = {
  paper: "#ffffff",
  ink: "#1e2126",
  soft: "#5a616b",
  rule: "#e0dfda",
  mark: "#8c9cab",
  accent: "#0b5a9d",
  warm: "#a8480b",
};
const SVG = "http://www.w3.org/2000/svg";

function svgElement(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** A copy that has only the marks and texts that reach into a stretch of the chart's height. */
function copyWithin(chart: SVGSVGElement, [from, to]: Stretch): SVGSVGElement {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const [drawn, copied] = [chart, copy].map((svg) => [...svg.querySelectorAll("a, g, text, path, line, rect, circle")]);
  const origin = chart.getBoundingClientRect().top;
  drawn.forEach((element, index) => {
    const { top, bottom } = element.getBoundingClientRect();
    // The box of a text is taller than its letters.
    const slack = element.tagName === "text" ? TEXT_SLACK : 0;
    if (bottom - origin - slack <= from || top - origin + slack >= to) copied[index].remove();
  });
  return copy;
}

function forPaper(copy: SVGSVGElement): ChildNode[] {
  for (const element of copy.querySelectorAll(".screen-only")) element.remove();
  for (const anchor of copy.querySelectorAll("a")) {
    const group = svgElement("g", {});
    group.append(...anchor.childNodes);
    anchor.replaceWith(group);
  }
  for (const element of copy.querySelectorAll("*")) {
    for (const name of ["fill", "stroke"]) {
      const colour = /^var\(--(\w+)\)$/.exec(element.getAttribute(name) ?? "")?.[1];
      if (colour) element.setAttribute(name, ON_PAPER[colour]);
    }
  }
  return [...copy.childNodes];
}

/** The stretches of a chart, one below the other. */
function stacked(chart: SVGSVGElement, stretches: Stretch[], top: number): SVGElement[] {
  const width = chart.width.baseVal.value + 2 * PAPER_MARGIN;
  const isWhole = stretches[0][1] - stretches[0][0] === chart.height.baseVal.value;
  let y = top;
  return stretches.map(([from, to], index) => {
    const group = svgElement("g", { transform: `translate(${PAPER_MARGIN} ${y - from})` });
    y += to - from;
    if (isWhole) group.append(...forPaper(chart.cloneNode(true) as SVGSVGElement));
    else {
      const clip = svgElement("clipPath", { id: `stretch-${index}` });
      clip.append(svgElement("rect", { x: -PAPER_MARGIN, y: from, width, height: to - from }));
      group.setAttribute("clip-path", `url(#stretch-${index})`);
      group.append(clip, ...forPaper(copyWithin(chart, [from, to])));
    }
    return group;
  });
}

export interface Standalone {
  svg: string;
  width: number;
  height: number;
  /** The printed size of a pixel. */
  millimetres: number;
  /** Which part this is, from 0, and how many the figure has. */
  part: number;
  parts: number;
}

export interface Sheet {
  title: string;
  caption: string;
  paper: PaperWidth;
  /** Without this, the title and the caption are only the file's description. */
  isCaptioned: boolean;
}

function headingOf(title: string, caption: string, width: number): { lines: SVGElement[]; height: number } {
  let y = PAPER_MARGIN;
  const linesOf = (text: string, size: number, style: Record<string, string | number>): SVGElement[] =>
    wrapped(text, width / ("font-weight" in style ? 1.16 : 1.05), size).map((line) =>
      svgElement("text", { x: PAPER_MARGIN, y: (y += 1.4 * size) - 5, "font-size": size, ...style }, line),
    );
  const lines = [...linesOf(title, 14, { "font-weight": 600 }), ...linesOf(caption, 11, { fill: ON_PAPER.soft })];
  return { lines, height: Math.ceil(y + 12) };
}

/** A chart, or one part of one that is too tall for its page, needing nothing from the screen. */
export function standalone(chart: SVGSVGElement, sheet: Sheet, wanted: number): Standalone {
  const { caption, paper, isCaptioned } = sheet;
  const { points, tallest } = PAPER_WIDTHS[paper];
  const inner = chart.width.baseVal.value;
  const headed = (title: string) =>
    isCaptioned ? headingOf(title, caption, inner) : { lines: [], height: PAPER_MARGIN };
  const roomUnder = (title: string): number =>
    Math.floor(tallest / MILLIMETRES_PER_POINT / points) - headed(title).height - PAPER_MARGIN;
  const fits = chart.height.baseVal.value <= roomUnder(sheet.title);
  const parts = partsOf(chart, fits ? Infinity : roomUnder(`${sheet.title} (part 00 of 00)`));
  const part = Math.min(wanted, parts.length - 1);
  const stretches = parts[part];
  const title = parts.length > 1 ? `${sheet.title} (part ${part + 1} of ${parts.length})` : sheet.title;
  const heading = headed(title);
  const width = inner + 2 * PAPER_MARGIN;
  const height = Math.ceil(heading.height + sum(stretches, ([from, to]) => to - from) + PAPER_MARGIN);
  // What has no rows to be parted at is made smaller, as far as its type allows.
  const millimetres = Math.max(
    LEAST_POINTS * MILLIMETRES_PER_POINT,
    Math.min(points * MILLIMETRES_PER_POINT, tallest / height),
  );
  const root = svgElement("svg", {
    width: `${(width * millimetres).toFixed(1)}mm`,
    height: `${(height * millimetres).toFixed(1)}mm`,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": "Inter, Helvetica, Arial, sans-serif",
    "font-size": 12,
    fill: ON_PAPER.ink,
  });
  root.append(
    svgElement("title", {}, title),
    ...(isCaptioned ? [] : [svgElement("desc", {}, caption)]),
    svgElement("rect", { width, height, fill: ON_PAPER.paper }),
    ...heading.lines,
    ...stacked(chart, stretches, heading.height),
  );
  // A word may hold control characters, which XML cannot.
  const svg = new XMLSerializer().serializeToString(root).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  return { svg, width, height, millimetres, part, parts: parts.length };
}

const [BEST_SCALE, LONGEST_SIDE] = [4, 32_000];

export async function toPng({ svg, width, height, millimetres }: Standalone): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(BEST_SCALE, LONGEST_SIDE / height);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return new Blob(withResolution(png, (1000 * scale) / millimetres));
}
