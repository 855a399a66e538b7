import { greatest } from "d3";

const shown = (value, decimals, unit = "") => (Number.isFinite(value) ? value.toFixed(decimals) + unit : "–");
const ratio = (top, bottom) => shown(top / bottom, 2);
const gigabytes = (run) => shown(run?.memory / 1e9, 2, " GB");

const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");

function slowest(steps) {
  const [name, milliseconds] = greatest(Object.entries(steps), ([, each]) => each);
  return `${shown(milliseconds, 0, " ms")} (${name})`;
}

/** Markdown tables. */
export function report(results) {
  const [small, large] = ["10M", "100M"].map((size) => results.find(({ name }) => name === size));
  const parts = [
    table(
      ["Input", "gzip -dc", "Command ÷ gzip", "Page ÷ gzip", "Command's memory", "Page's memory", "Longest task"],
      results.map(({ title, gzip, command, page }) => [
        title,
        shown(gzip.seconds, 1, " s"),
        ...[command, page].map(({ seconds }) => ratio(seconds, gzip.seconds)),
        ...[command, page].map(gigabytes),
        page.longestTask ? shown(page.longestTask, 0, " ms") : "under 50 ms",
      ]),
    ),
    table(
      ["Input", "MALLET", "MALLET ÷ command", "MALLET ÷ page", "Memory, command ÷ MALLET", "Memory, page ÷ MALLET"],
      results
        .filter(({ mallet }) => mallet)
        .map(({ title, mallet, command, page }) => [
          title,
          `${shown(mallet.seconds, 1, " s")}, ${gigabytes(mallet)}, equal values`,
          ...[command, page].map(({ seconds }) => ratio(mallet.seconds, seconds)),
          ...[command, page].map(({ memory }) => ratio(memory, mallet.memory)),
        ]),
    ),
    table(
      ["Input", "Slowest in the table", "Slowest other view", "Map", "Comparison", "First reading ÷ reopening"],
      results
        .filter(({ page }) => page.steps.table)
        .map(({ title, page: { steps, seconds, comparison, reopening } }) => [
          title,
          slowest(steps.table),
          slowest(steps.views),
          shown(steps.map.map / 1000, 1, " s"),
          shown(comparison, 1, " s"),
          ratio(seconds, reopening),
        ]),
    ),
  ];
  if (small && large) {
    const growth = (key) => ratio(large[key].seconds, small[key].seconds);
    parts.push(
      `Ten times the tokens: command ${growth("command")}, page ${growth("page")}, gzip ${growth("gzip")} times as long.`,
    );
  }
  return parts.join("\n");
}

export const reportStudy = ({ command, page, mallet }) =>
  table(
    ["Thirty runs", "Seconds", "÷ MALLET on ten", "Memory"],
    [
      ["MALLET's diagnostics of ten", mallet],
      ["Command, with stability", command.seconds, command],
      ["Page, the first run", page.first],
      ["Page, with stability", page.seconds, page],
      ["Page, opened again", page.again],
    ].map(([title, seconds, run]) => [title, shown(seconds, 1), ratio(seconds, mallet), gigabytes(run)]),
  );

export const reportTexts = ({ example, tenfold }) =>
  table(
    ["Preparing", "MALLET", "Command", "Command ÷ MALLET", "MALLET's memory", "Command's memory"],
    Object.entries({ "The example": example, "Ten times the example": tenfold }).map(([title, { mallet, command }]) => [
      title,
      shown(mallet.seconds, 1, " s"),
      shown(command.seconds, 1, " s"),
      ratio(command.seconds, mallet.seconds),
      gigabytes(mallet),
      gigabytes(command),
    ]),
  ) +
  `\nGrowth of time: ${ratio(tenfold.command.seconds, example.command.seconds)}, and of memory: ${ratio(tenfold.command.memory, example.command.memory)}\n`;

const fitOf = ({ logLikelihood, npmi }) => `${shown(logLikelihood, 3)}, ${shown(npmi, 3)}`;

export const reportTraining = ({ jobs, page }) =>
  table(
    [
      "Training",
      "MALLET",
      "Command",
      "MALLET ÷ command",
      "Iterations",
      "MALLET's fit, NPMI",
      "Command's",
      "Memory ÷ MALLET's",
    ],
    jobs.map(({ title, mallet, command }) => [
      title,
      shown(mallet.seconds, 1, " s"),
      shown(command.seconds, 1, " s"),
      ratio(mallet.seconds, command.seconds),
      command.iterations,
      fitOf(mallet),
      fitOf(command),
      ratio(command.memory, mallet.memory),
    ]),
  ) + (page ? `\nPage ÷ command, at 50 topics on two cores: ${ratio(page, jobs.at(-1).command.seconds)}\n` : "");
