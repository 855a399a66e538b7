import { counted, listed } from "../core/text/counts.ts";
import { alphaText } from "../core/write/agreementText.ts";
import { METRICS_FORMATS } from "../core/write/formats.ts";
import { metricsOf } from "../core/write/metrics.ts";
import { chosenFormat, type Call } from "./call.ts";
import { load } from "./load.ts";

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, METRICS_FORMATS);
  const { analysis, themes, labels } = await load(call);
  const metrics = metricsOf(analysis, themes, labels);
  const output = format(metrics);
  metrics.warnings.forEach(call.say);
  const { agreement } = metrics;
  if (agreement) {
    const { coders, topics } = agreement;
    call.say(
      topics > 0
        ? `Krippendorff’s α on the verdicts of ${listed(coders)} is ${alphaText(agreement, 3)}, over ${counted(topics, "topic")}.`
        : `No topic has independent verdicts from two of ${listed(coders)}, so there is no agreement to measure.`,
    );
  }
  await call.print(output);
}
