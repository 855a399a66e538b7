import { group, randomLcg, shuffler } from "d3";
import { describe, expect, test } from "vitest";
import { isTooNarrow } from "../../../src/core/answers/differences.ts";
import { groupMeans } from "../../../src/core/measures/groupMeans.ts";
import { benjaminiHochberg, permutationTest, shufflingOf } from "../../../src/core/measures/permutation.ts";
import { finish } from "../../../src/core/model/steps.ts";
import { nounOf } from "../../../src/core/text/nouns.ts";
import * as write from "../../../src/core/write/differences.ts";
import { answer, fromText, open, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { average, upTo } from "../../support/plain.js";

/** `SPLITS=400` gives the rates in docs/reference/methods.md, and 1600 that of the passages. */
const SPLITS = Number(process.env.SPLITS ?? 8);
const mostByChance = (trials) => Math.ceil(0.05 * trials + 2.5 * Math.sqrt(0.05 * 0.95 * trials));

const rowsOf = (name, separator) =>
  textOf(fixture(`models/sotu/${name}`))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
const meanOf = (rows) => rows[0].map((_, topic) => average(rows.map((row) => row[topic])));
const passages = rowsOf("doc-topics.txt.gz", "\t");
const passagesByAddress = group(passages, ([, name]) => name.slice(0, name.lastIndexOf("_")));
const addresses = rowsOf("addresses.csv", ",")
  .slice(1)
  .map(([name, year, president, party]) => {
    const shares = meanOf(passagesByAddress.get(name).map((row) => row.slice(2).map(Number)));
    return { name, year: Number(year), president, party, shares };
  });
const ofAddresses = addresses.map(({ shares }) => shares);
const sharesBy = (president) =>
  meanOf(addresses.filter((each) => each.president === president).map(({ shares }) => shares));
const presidentsAmong = (some) => [...new Set(some.map(({ president }) => president))];

/** `rows` have a name, shares and the columns. */
const corpusOf = (rows, columns) =>
  open([
    fromText(
      "shares.csv",
      [
        ["document", ...rows[0].shares.map((_, id) => `Topic ${id}`)],
        ...rows.map((row) => [row.name, ...row.shares]),
      ].join("\n"),
    ),
    fromText(
      "metadata.csv",
      [["document", ...columns], ...rows.map((row) => [row.name, ...columns.map((key) => row[key])])].join("\n"),
    ),
  ]);

const tested = (rows, strata) =>
  finish(permutationTest(strata, (unit) => Float64Array.from(rows[unit]), rows[0].length));
const findsAny = (topics) => benjaminiHochberg(topics.map(({ p }) => p)).some((q) => q < 0.05);

describe("where no difference exists", () => {
  const ofPassages = passages.slice(0, 2400).map((row) => row.slice(2).map(Number));
  const CASES = [
    ["90 and 92 addresses", ofAddresses, 90, 92],
    ["40 and 193 addresses", ofAddresses, 40, 193],
    ["20 and 213 addresses", ofAddresses, 20, 213],
    ["5 and 228 addresses", ofAddresses, 5, 228],
    ["18 and 25 presidents", presidentsAmong(addresses).map(sharesBy), 18, 25],
    ["1,100 and 1,300 passages, which are shuffled in parts", ofPassages, 1100, 1300],
  ];
  const simulated = CASES.map(([name, rows, a, b]) => {
    const shuffle = shuffler(randomLcg(1));
    const isInParts = rows === ofPassages;
    const splits = upTo(isInParts ? Math.max(4, SPLITS / 4) : SPLITS).map(() => {
      const units = shuffle(upTo(rows.length));
      return tested(rows, [[units.slice(0, a), units.slice(a, a + b)]]);
    });
    return { name, a, b, isInParts, splits };
  });
  const coverageOf = (splits) => average(splits.flat().map(({ low, high }) => Number(low <= 0 && high >= 0)));

  test.each(simulated)("$name seldom differ, and their intervals hold zero", ({ name, a, b, isInParts, splits }) => {
    expect(shufflingOf([[upTo(a), upTo(b)]], 50).isInParts).toBe(isInParts);
    const found = splits.filter(findsAny).length;
    if (process.env.SPLITS) console.log(name, found / splits.length, coverageOf(splits));
    expect(found).toBeLessThanOrEqual(mostByChance(splits.length));
    // The topics of one split go together, so few splits vary more than their number of intervals suggests.
    expect(Math.abs(coverageOf(splits) - 0.95)).toBeLessThan(splits.length < 10 ? 0.06 : 0.03);
    expect(splits.flat().filter(({ p, low, high }) => p < 0.05 !== (low > 0 || high < 0))).toEqual([]);
  });

  test("all the splits together keep to 5% more closely", () => {
    const splits = simulated.flatMap((each) => each.splits);
    expect(splits.filter(findsAny).length).toBeLessThanOrEqual(mostByChance(splits.length));
    expect(Math.abs(coverageOf(splits) - 0.95)).toBeLessThan(0.02);
  });
});

test.each([
  [40, 40, 0.92],
  [10, 100, 0.7],
])(
  "the intervals of %i early and %i late addresses cover the true difference",
  (a, b, least) => {
    const random = randomLcg(2);
    const eras = [true, false].map((isEarly) =>
      addresses.filter(({ year }) => year <= 1900 === isEarly).map(({ shares }) => shares),
    );
    const [early, late] = eras.map(meanOf);
    const covers = upTo(Math.max(6, Math.ceil(SPLITS / 3))).flatMap(() => {
      const rows = [a, b].flatMap((size, era) =>
        upTo(size).map(() => eras[era][Math.floor(random() * eras[era].length)]),
      );
      const strata = [[upTo(a), upTo(a + b).slice(a)]];
      const means = finish(groupMeans(strata, (unit) => rows[unit], early.length));
      return tested(rows, strata).map(({ low, high }, topic) => ({
        holds: Number(low <= early[topic] - late[topic] && early[topic] - late[topic] <= high),
        isMarked: isTooNarrow({ low, high }, means[topic].error),
      }));
    });
    const [all, unmarked] = [covers, covers.filter(({ isMarked }) => !isMarked)].map((some) =>
      average(some.map(({ holds }) => holds)),
    );
    if (process.env.SPLITS) console.log(a, b, all, unmarked);
    expect(all).toBeGreaterThan(least);
    expect(unmarked).toBeGreaterThan(0.88);
  },
  600_000,
);

test("one topic alone can pass, however many there are", () => {
  for (const topics of [50, 200, 1000])
    expect(shufflingOf([[upTo(30), upTo(30)]], topics).leastP * topics).toBeLessThan(0.05);
});

test.each([[undefined], ["genre"]])("small groups get every shuffle (within %s)", async (within) => {
  const rows = addresses
    .filter((_, index) => index % 20 === 0)
    .map((row, index) => ({ ...row, side: "AABABBABABAA"[index], genre: index < 5 ? "x" : "y" }));
  const strata = within ? [upTo(5), upTo(12).slice(5)] : [upTo(12)];
  const observed = rows.map(({ side }) => side === "A");
  const countsOf = (isA) => strata.map((units) => units.filter((unit) => isA[unit]).length).join();
  const all = upTo(2 ** 12)
    .map((bits) => upTo(12).map((unit) => Boolean((bits >> unit) & 1)))
    .filter((isA) => countsOf(isA) === countsOf(observed));
  function differenceOf(isA, topic, without) {
    const each = strata.map((units) => {
      const [a, b] = [true, false].map((side) =>
        units.filter((unit) => isA[unit] === side && unit !== without).map((unit) => rows[unit].shares[topic]),
      );
      return { weight: (a.length * b.length) / (a.length + b.length), gap: average(a) - average(b) };
    });
    return average(each.map(({ weight, gap }) => weight * gap)) / average(each.map(({ weight }) => weight));
  }
  const expected = upTo(50).map((topic) => {
    const difference = differenceOf(observed, topic);
    const shuffled = all.map((isA) => differenceOf(isA, topic)).sort((a, b) => a - b);
    const tails = [1, -1].map((sign) => shuffled.filter((each) => sign * (each - difference) >= 0).length);
    const rank = Math.ceil(0.025 * all.length);
    return {
      difference,
      low: difference - shuffled.at(-rank),
      high: difference - shuffled[rank - 1],
      p: Math.min(1, (2 * Math.min(...tails)) / all.length),
      restsOnOne: upTo(12).some((unit) => differenceOf(observed, topic, unit) / difference <= 0.5),
    };
  });
  const ps = expected.map(({ p }) => p);
  const qOf = (own) =>
    Math.min(...ps.filter((p) => p >= own).map((p) => (50 * p) / ps.filter((each) => each <= p).length));

  const found = answer(await corpusOf(rows, ["side", "genre"]), "differences", {
    column: "side",
    between: ["A", "B"],
    within,
  });
  expect(found.design).toMatchObject({ isExact: true, shuffles: all.length });
  expect(found.topics).toMatchObject(
    expected.map(({ difference, low, high, p, restsOnOne }) => ({
      difference: expect.closeTo(difference, 6),
      low: expect.closeTo(low, 6),
      high: expect.closeTo(high, 6),
      q: expect.closeTo(qOf(p), 9),
      restsOnOne,
    })),
  );
});

describe("the unit", async () => {
  const corpus = await corpusOf(
    addresses.map((row) => ({ ...row, colour: row.party === "Republican" ? "red" : "blue" })),
    ["year", "president", "party", "colour"],
  );
  const PARTIES = { column: "party", between: ["Democratic", "Republican"] };
  const [democrats, republicans] = PARTIES.between.map((name) =>
    presidentsAmong(addresses.filter(({ party }) => party === name)),
  );

  test("is the president, and no renaming of the parties", () => {
    const found = answer(corpus, "differences", PARTIES);
    expect(write.groupsOf(found)).toEqual([
      `Democratic (${democrats.length} presidents)`,
      `Republican (${republicans.length} presidents)`,
    ]);
    expect(found.design.units.map(({ rule }) => rule)).not.toContain("column:colour");
    const [a, b] = [democrats, republicans].map((names) => meanOf(names.map(sharesBy)));
    expect(found.topics[9].difference).toBeCloseTo(a[9] - b[9], 6);
    expect(write.finerUnitSentence(found)).toBeUndefined();
  });

  test("can be changed, and the claim then says what that assumes", () => {
    const where = ["year:1950.."];
    const found = answer(corpus, "differences", { ...PARTIES, unit: "document", where });
    const since = addresses.filter(({ year }) => year >= 1950);
    const claim = write.claimSentence(found.topics[0], found, "it", where);
    expect(claim).toContain(`though they come from ${presidentsAmong(since).length} presidents`);
    expect(claim).toContain(
      `year 1950–… are counted. Of 233 documents, this leaves out ${233 - since.length} by the filter.`,
    );
  });

  test("has one dot", () => {
    const { groups } = answer(corpus, "unitShares", { ...PARTIES, topic: 9 });
    expect(new Set(groups[0].dots.map(({ about }) => about))).toEqual(new Set(democrats));
    expect(groups[0].dots).toHaveLength(democrats.length);
    for (const { share, about } of groups[1].dots) expect(share).toBeCloseTo(sharesBy(about)[9], 6);
  });

  test("counts in one decade only", () => {
    const { groups, design } = answer(corpus, "differences", { ...PARTIES, within: "decade" });
    expect(design.within).toMatchObject({ column: "year", one: "decade" });
    expect(groups[0].n).toBeLessThan(democrats.length);
    expect(Object.values(design.documents).reduce((a, b) => a + b)).toBe(233);
    expect(() => answer(corpus, "differences", { ...PARTIES, within: "president" })).toThrow(/No president has/);
  });

  test("may be too few to show anything, which is not called no difference", () => {
    const found = answer(corpus, "differences", { column: "party", between: ["Whig", "Democratic-Republican"] });
    expect(write.findingSentence(found)).toMatch(
      /too small for any topic .* presidents can be shuffled in only 15 ways/,
    );
    expect(write.dominanceSentence(found)).toContain(
      "In Whig, 75% of the documents come from 1 president (Millard Fillmore).",
    );
  });

  test("of an answer that an earlier release recorded is the work, and its test Welch's", () => {
    const old = { ...answer(corpus, "differences", PARTIES), unit: "work", design: undefined };
    expect(write.claimSentence(old.topics[0], old, "it")).toMatch(/ works\).*Welch’s test/);
    expect(write.assumptionSentence(old)).not.toContain("permutation");
  });

  test("is never a party in the list of works", () => {
    expect(answer(corpus, "works").choices.map(({ rule }) => rule)).not.toContain("column:party");
  });
});

test("an era is not taken for a group, within its decades", async () => {
  const random = randomLcg(3);
  const rows = addresses.map((row) => ({ ...row, side: random() < (row.year < 1900 ? 0.8 : 0.2) ? "A" : "B" }));
  const corpus = await corpusOf(rows, ["year", "side"]);
  const found = (within) =>
    answer(corpus, "differences", { column: "side", between: ["A", "B"], within }).topics.filter(({ q }) => q < 0.05);
  expect(found(undefined).length).toBeGreaterThan(20);
  expect(found("decade:year")).toEqual([]);
});

test("units are called by the user's word, and nothing prints as −0.0", () => {
  expect(["party", "Author_id", "address", "作者"].map((name) => nounOf(name).many)).toEqual([
    "parties",
    "authors",
    "addresses",
    "values of “作者”",
  ]);
  expect([-0.0002, -1e-9, -0, 0.05].map(write.points)).toEqual(["−0.02", "0.0", "0.0", "+5.0"]);
});

test("an interval is marked where a small group varies far more than the large one", async () => {
  const random = randomLcg(3);
  const rows = upTo(130).map((index) => {
    const [uneven, even] = [index < 20 ? 0.4 * random() : 0.02 * random(), 0.2 * random()];
    return { name: `d${index}x`, side: index < 20 ? "a" : "b", shares: [uneven, even, 1 - uneven - even] };
  });
  const found = answer(await corpusOf(rows, ["side"]), "differences", { column: "side", between: ["a", "b"] });
  const varianceOfMean = (values) =>
    average(values.map((value) => (value - average(values)) ** 2)) / (values.length - 1);
  const [a, b] = [rows.slice(0, 20), rows.slice(20)].map((own) => varianceOfMean(own.map(({ shares }) => shares[0])));
  const [uneven, even] = found.topics;
  expect(uneven.high - uneven.low).toBeLessThan((2 * 1.96 * Math.sqrt(a + b)) / 1.2);
  expect(write.differenceSentence(uneven, found, "0")).toContain("less certain than its interval shows");
  expect(write.differenceSentence(even, found, "1")).not.toContain("less certain");
});
