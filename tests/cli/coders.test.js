import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { plain } from "../support/paths.js";
import { json, topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);

function labelFile(name, verdicts) {
  const rows = Array.from(verdicts, (junk, topic) => `${topic},${junk === "1" ? "junk" : "keep"}\n`);
  writeFileSync(scratch.at(name), `topic,verdict\n${rows.join("")}`);
  return scratch.at(name);
}
const metrics = (...files) => json("metrics", plain("state.gz"), ...files);

test("each file of labels is one coder, and one file gives no agreement", async () => {
  // The example with two values in Krippendorff (2011).
  const files = [labelFile("first.csv", "0100000010"), labelFile("second.csv", "1110010000")];
  expect((await metrics(...files)).agreement).toMatchObject({
    coders: ["first", "second"],
    alpha: expect.closeTo(0.095, 3),
    share: 0.6,
  });
  expect(await metrics(files[0])).not.toHaveProperty("agreement");
});

test("a copy of a file counts once, and is named", async () => {
  const files = [labelFile("mine.csv", "0100000010"), labelFile("copy.csv", "0100000010")];
  const alone = await metrics(...files);
  expect(alone).not.toHaveProperty("agreement");
  expect(alone.warnings.join()).toMatch(/(mine|copy) are a copy of those in (mine|copy)/);
  const { agreement } = await metrics(...files, labelFile("other.csv", "1110010000"));
  expect([agreement.coders.length, agreement.alpha]).toEqual([2, expect.closeTo(0.095, 3)]);
});

test("the command prints α with its interval, from the independent verdicts of a settled file", async () => {
  const rows = Array.from("0100000010", (junk, topic) => `${topic},keep,${junk === "1" ? "junk" : "keep"}\n`);
  writeFileSync(scratch.at("settled.csv"), `topic,verdict,independent_verdict\n${rows.join("")}`);
  const files = [scratch.at("settled.csv"), labelFile("second.csv", "1110010000")];
  const { stderr } = await topicscope("metrics", plain("state.gz"), ...files);
  expect(stderr).toMatch(/is 0\.095 \(95% interval \S0\.\d{3} to 0\.\d{3}\), over 10 topics/);
});
