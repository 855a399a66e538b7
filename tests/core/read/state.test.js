import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
import { cellOf, rowSums } from "../../../src/core/model/sparse.ts";
import { tokensOf } from "../../../src/core/model/tokens.ts";
import { handOver } from "../../../src/core/read/release.ts";
import { stateReader } from "../../../src/core/read/state/state.ts";
import { answer, fromText, open, read, stateOf } from "../../support/models.js";
import { plainModel, total, upTo } from "../../support/plain.js";

const RUNS = { seed: 1, numRuns: 12 };
const ALPHA = [0.1, 0.4, 0.05, 1.5];

const documentsOf = (words, minLength) =>
  fc
    .array(fc.array(fc.tuple(fc.constantFrom(...words), fc.nat(ALPHA.length - 1)), { minLength, maxLength: 25 }), {
      maxLength: 40,
    })
    .filter((documents) => documents.flat().length > 0);
const plainDocuments = documentsOf(["a", "bb", "null", "__proto__", "007", "é", "語", "#", "constructor"], 0);

describe("any state", () => {
  test("has the r, w and tokens of a plain calculation", () =>
    fc.assert(
      fc.asyncProperty(plainDocuments, async (documents) => {
        const text = stateOf(documents, { alpha: ALPHA });
        const plain = plainModel(text).documents;
        const { topics } = metrics(await read(fromText("state", text)));
        expect(topics).toHaveLength(ALPHA.length);
        for (const { id, r, w, tokens } of topics) {
          expect(tokens).toBe(documents.flat().filter(([, topic]) => topic === id).length);
          expect(r).toBe(plain.filter(({ leader }) => leader === id).length);
          expect(w).toBeCloseTo(total(plain.map(({ theta }) => theta[id])), 9);
        }
      }),
      RUNS,
    ));

  const spaced = documentsOf(["new york", "0 0 x", "1", "a 1 2 b", "ü", "plain"], 2);
  const sources = fc.array(fc.constantFrom("NA", "/a b/0 1 c.txt", "C:\\vol 0 3\\é 7", "0 0"), {
    minLength: 40,
    maxLength: 40,
  });

  test("keeps paths and words apart, however many spaces and digits they hold", () =>
    fc.assert(
      fc.asyncProperty(spaced, sources, async (documents, paths) => {
        const analysis = await open(fromText("state", stateOf(documents, { alpha: ALPHA, sources: paths })));
        documents.forEach((tokens, number) => {
          const { document, about } = answer(analysis, "document", { number });
          expect(about.spans.filter(([, topic]) => topic !== null).map((span) => span.slice(0, 2))).toEqual(tokens);
          expect(document.about.name ?? "NA").toBe(paths[number]);
        });
      }),
      RUNS,
    ));

  test("reads the same wherever the chunks are cut, though each is emptied once it is read", () =>
    fc.assert(
      fc.asyncProperty(
        spaced,
        sources,
        fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }),
        async (documents, paths, sizes) => {
          const bytes = new TextEncoder().encode(stateOf(documents, { alpha: ALPHA, sources: paths }));
          async function* cut(steps) {
            for (let at = 0, i = 0; at < bytes.length; i++)
              yield handOver(bytes.slice(at, (at += steps[i % steps.length])));
          }
          const readIn = (steps) => stateReader({ chunks: cut(steps), options: {} });
          deepStrictEqual(await readIn(sizes), await readIn([bytes.length]));
        },
      ),
      RUNS,
    ));
});

test("counts rightly past 65,536 words and 256 topics, where tokens need wider arrays", async () => {
  const documents = upTo(260).map((document) => upTo(260).map((i) => [`w${(document * 260 + i) % 66_000}`, document]));
  const { model } = await read(fromText("state", stateOf(documents, { alpha: upTo(260).fill(0.1) })));
  const { rows, vocabulary } = model.words;
  expect([...rowSums(rows)]).toEqual(upTo(260).fill(260));
  const topicsOf = (word) => upTo(260).filter((topic) => cellOf(rows, topic, vocabulary.indexOf(word)) > 0);
  expect([topicsOf("w0"), topicsOf("w65999")]).toEqual([[0, 253], [253]]);
  for (const document of [253, 259]) {
    const { words, topics } = tokensOf(model.tokens, document);
    expect(Array.from(words, (word, at) => [vocabulary[word], topics[at]])).toEqual(documents[document]);
  }
});

describe("refuses at once, naming the line", () => {
  const HEAD = "#doc source pos typeindex type topic\n#alpha : 0.1 0.1\n#beta : 0.01\n0 NA 0 0 a 0\n";
  test.each([
    ["a huge document number", "99999999999 NA 0 0 a 0", /limit of 20,000,000 documents/],
    ["a huge type index", "0 NA 1 4000000000 b 0", /limit of 5,000,000 word types/],
    ["a topic that wraps round in 32 bits", "0 NA 1 0 a 4294967296", /no topic 4294967296/],
    ["a type index that wraps round in 32 bits", "0 NA 1 4294967296 a 0", /limit/],
    ["a lost row", "0 NA 2 0 a 0", /missing or doubled/],
    ["a new word that is joined to its index", "0 NA 1 1bb 0", /row is broken/],
    ["a new word that is joined to its topic", "0 NA 1 1 b-0", /row is broken/],
    ["a word that changes its spelling", "0 NA 1 0 b 0", /“b” here, but “a” before/],
  ])("%s", async (_, row, reason) => {
    const reading = read(fromText("state", `${HEAD}${row}\n`));
    await expect(reading).rejects.toThrow(reason);
    await expect(reading).rejects.toThrow(/^state, line 5: /);
  });
});

describe("among new words that follow each other", () => {
  const rows = upTo(100).map((i) => `0 NA ${i} ${i} w${i} 0\n`);

  test("names the line of one in another encoding", () => {
    const data = new Uint8Array(
      Buffer.from(stateOf([], { alpha: ALPHA }) + rows.join("").replace("w70", "caf\xe9"), "latin1"),
    );
    const line = stateOf([], { alpha: ALPHA }).split("\n").length + 70;
    return expect(read({ name: "state", data })).rejects.toThrow(`line ${line}: `);
  });

  test("refuses a second spelling of one", () =>
    expect(
      read(fromText("state", `${stateOf([], { alpha: ALPHA })}${rows.join("")}0 NA 100 99 other 0\n`)),
    ).rejects.toThrow(/“other” here, but “w99” before/));
});

test("empties the chunks that were handed over, and no others", async () => {
  const [given, lent] = [stateOf([[["a", 0]]], { alpha: ALPHA }), "0 NA 1 0 a 0\n"].map((text) =>
    new TextEncoder().encode(text),
  );
  await stateReader({ chunks: [handOver(given), lent], options: {} });
  expect([given.length, lent.length]).toEqual([0, 13]);
});

test.each(["#doc source pos typeindex type topic", "doc,Topic 1,Topic 2\na,0.5,0.5"])(
  "endless blank lines after “%s” are refused",
  (start) =>
    expect(read(fromText("blank", start + "\n".repeat(2_600_000)))).rejects.toThrow(/limit of 2,000,000 lines/),
);

test.each([
  ["#doc source pos typeindex type super-topic sub-topic", /pachinko/],
  ["#doc pos typeindex type bigrampossible? topic bigram", /n-grams/],
])("names the other model whose header is %s", (header, name) =>
  expect(read(fromText("state", `${header}\n0 0 0 a 1 1 0\n`))).rejects.toThrow(name),
);
