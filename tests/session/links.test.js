// A link shows the rows that its sender saw.
import { range } from "d3";
import { beforeAll, describe, expect, test } from "vitest";
import { NO_DECISIONS } from "../../src/core/model/decisions.ts";
import { matchesSearch } from "../../src/core/model/topicSearch.ts";
import { unpackCodings, packCodings } from "../../src/core/stored/linkedCodings.ts";
import { linkData, planLink } from "../../src/session/edge/sending.ts";
import { codingShownBy, excerptsOf } from "../../src/session/excerpts.ts";
import { isPrivateHost } from "../../src/session/reach.ts";
import { routeToSend } from "../../src/session/routeToSend.ts";
import { sortedTopics, visibleTopics } from "../../src/session/topicRows.ts";
import { stateOf } from "../support/models.js";
import { newProfile, newTab, textFile } from "../support/tab.js";

/** Each topic's words, the commonest first. Some that are searched for come after the first ten. */
const WORDS = range(4).map((topic) => range(14).map((rank) => `w${"abcd"[topic]}${"abcdefghijklmn"[rank]}`));
[WORDS[0][1], WORDS[2][12], WORDS[1][0], WORDS[1][13]] = ["peace", "peaceful", "1990", "19"];
const STATE = textFile(
  "state.txt",
  stateOf(
    WORDS.map((words, topic) => words.flatMap((word, rank) => range(15 - rank + topic).map(() => [word, topic]))),
    { alpha: [1, 1, 1, 1] },
  ),
);
const DECIDED = {
  0: { label: "Secret zeal", verdict: "keep", note: "Secret 2" },
  1: { verdict: "junk" },
  3: { label: "Secret aims", note: "Secret 1" },
};

async function senderAt(route) {
  const tab = await (await newTab(STATE)).decide(DECIDED);
  return tab.go(Object.fromEntries(new URLSearchParams(route)));
}

async function linkOf({ runtime, session }, { isShort, ticked }) {
  const plan = planLink(runtime, { audience: "others", ticked });
  const codings = plan.runs[0].codings.map((coding) => (isShort ? codingShownBy(session.params, coding) : coding));
  const { route } = routeToSend(session, plan, codings);
  const [excerpt] = isShort ? excerptsOf(route, ["tokens"], NO_DECISIONS, 20) : [];
  const data = await linkData(runtime, plan, { questions: [], allWords: false, excerpt });
  return new URLSearchParams([...route, ["labels", packCodings({ codings, isExcerpt: isShort })], ["data", data]]);
}

function rowsOf({ session: { params }, summary, decisions }) {
  const [text, ids] = [params.get("q"), params.get("ids")?.split(",")];
  const found = visibleTopics(summary.topics, params.get("hide"), decisions).filter(
    (topic) => (!text || matchesSearch(topic, text, decisions)) && (ids?.includes(String(topic.id)) ?? true),
  );
  return sortedTopics(found, params.get("sort") ?? "id", decisions).map(({ id }) => id);
}

const ROWS = [
  ["q=peace", [0, 2]],
  ["q=19", [1]],
  ["q=secret", [0, 3]],
  ["q=secretive", []],
  ["q=secret&ids=1", []],
  ["hide=junk&sort=-tokens", [3, 2, 0]],
  ["sort=label", [3, 0, 1, 2]],
  ["sort=note", [3, 0, 1, 2]],
  ["sort=words", [1, 3, 0, 2]],
  ["sort=verdict&q=w&hide=unsure", [1, 0, 2, 3]],
];

describe.each([
  ["a link", { ticked: ["decisions"] }],
  ["a short link", { ticked: ["decisions"], isShort: true }],
  ["a link without labels", { ticked: [] }],
  ["a short link without labels", { ticked: [], isShort: true }],
])("%s", (_, choices) => {
  const links = new Map();
  beforeAll(async () => {
    const sender = await senderAt("");
    for (const [route, rows] of ROWS) {
      await sender.act({ type: "navigated", fragment: `#model=${sender.placed.run.id}&`.concat(route) });
      expect(rowsOf(sender), route).toEqual(rows);
      links.set(route, await linkOf(sender, choices));
    }
  });

  test.each(ROWS)("to %s shows the sender's rows", async (route, rows) => {
    const link = links.get(route);
    expect(rowsOf(await (await newProfile()).open(`#${link}`))).toEqual(rows);
    if (choices.ticked.length > 0) return;
    const said = [...link].map(([key, value]) => (key === "labels" ? unpackCodings(value) : key !== "data" && value));
    expect(JSON.stringify(said)).not.toMatch(/secret|junk|keep/i);
  });
});

test("a filter finds its rows although the recipient has an earlier link with fewer words", async () => {
  const sender = await senderAt("");
  const earlier = await linkOf(sender, { ticked: [] });
  const later = await linkOf(await sender.go({ q: "peace" }), { ticked: [], isShort: true });
  const tab = await (await newProfile()).open(`#${earlier}`);
  expect(rowsOf(await tab.act({ type: "navigated", fragment: `#${later}` }))).toEqual([0, 2]);
});

test("a search that stays behind selects no dot in a chart", async () => {
  const link = await linkOf(await senderAt("view=scatter&q=secret"), { ticked: [] });
  expect([link.has("q"), link.has("ids")]).toEqual([false, false]);
});

test("a host is private if its name or its number is known only within a network", () => {
  const within = [
    "",
    "localhost",
    "127.0.0.1",
    "[::1]",
    "10.1.2.3",
    "172.20.0.5",
    "192.168.1.20",
    "[fd12::1]",
    "lab",
    "lab.local",
  ];
  const without = ["example.org", "local.example.org", "10.example.org", "172.32.0.1", "192.0.2.1", "[2001:db8::1]"];
  expect([...within, ...without].filter(isPrivateHost)).toEqual(within);
});
