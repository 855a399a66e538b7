// Divides a chart that is too tall for its page, between its rows.

/** From one height in the chart to another. */
export type Stretch = [from: number, to: number];

export const TEXT_SLACK = 3;

/** The edges between rows, without those that run through a text. */
function cleanEdges(chart: SVGSVGElement, edges: number[]): number[] {
  const origin = chart.getBoundingClientRect().top;
  const boxes = Array.from(chart.querySelectorAll("text"), (text) => text.getBoundingClientRect());
  return edges.filter(
    (edge) => !boxes.some(({ top, bottom }) => top + TEXT_SLACK < origin + edge && origin + edge < bottom - TEXT_SLACK),
  );
}

/** Fills each part in turn. A row that is taller than the room gets a part to itself. */
function cutsOf(first: number, edges: number[], room: number): number[] {
  const cuts = [first];
  edges.forEach((edge, index) => {
    if (index === edges.length - 1 || edges[index + 1] - cuts.at(-1)! > room) cuts.push(edge);
  });
  return cuts;
}

/** Each part has some of the rows, and all that stands above and below them, such as the legend and the axis. */
export function partsOf(chart: SVGSVGElement, room: number): Stretch[][] {
  const height = chart.height.baseVal.value;
  const rows = chart.dataset.rows?.split(",").map(Number) ?? [];
  if (height <= room || rows.length < 3) return [[[0, height]]];
  const [top, bottom] = [rows[0], rows.at(-1)!];
  const edges = [...cleanEdges(chart, rows.slice(1, -1)), bottom];
  let roomForRows = room - top - (height - bottom);
  const { length } = cutsOf(top, edges, roomForRows);
  // The least room that needs no further part makes them about equal, so that the last is not a lone row.
  while (roomForRows > 0 && cutsOf(top, edges, roomForRows - 4).length === length) roomForRows -= 4;
  const cuts = cutsOf(top, edges, roomForRows);
  return cuts.slice(1).map((cut, index) => {
    const stretches: Stretch[] = [
      [0, top],
      [cuts[index], cut],
      [bottom, height],
    ];
    return stretches.filter(([from, to]) => to > from);
  });
}
