import { beforeAll, expect, test } from "vitest";
import { planLink } from "../../src/session/edge/sending.ts";
import { routeToSend } from "../../src/session/routeToSend.ts";
import { file, newTab } from "../support/tab.js";

let tab;
beforeAll(async () => {
  tab = await newTab(file("models/plain/state.gz"));
});

test.each([
  ["view=map&colour=p&unlisted=Austen&manual=tutorial", { view: "map", colour: "p" }],
  ["view=differences&a=Austen&find=Emma&rows=5", { view: "differences", a: "Unnamed group 1", rows: "5" }],
  ["view=documents&find=Emma", { view: "documents", find: "(search not shared)" }],
  ["view=words&find=emma", { view: "words", find: "emma" }],
  ["view=game&set=2&picks=12&round=2", { view: "game", set: "2" }],
  ["view=constructor&a=Austen&topic=1", { view: "constructor", topic: "1" }],
])("of %s, only what the view's record lists is sent, and values are concealed", (route, sent) => {
  const plan = planLink(tab.runtime, { audience: "others", ticked: [] });
  const session = { ...tab.session, params: new URLSearchParams(`${route}&model=${tab.session.shown.run}`) };
  expect(Object.fromEntries(routeToSend(session, plan).route)).toEqual(sent);
});
