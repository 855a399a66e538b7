import { filesOfRun, type PlacedRun } from "../../core/study/study.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";

/** The other sites that a run's files are fetched from. */
function hostsOf(placed: PlacedRun): string[] {
  const urls = filesOfRun(placed).flatMap(({ source }) => (source.kind === "url" ? [source.id] : []));
  return [...new Set(urls.map((url) => new URL(url, location.href).host))].filter((host) => host !== location.host);
}

export function ModelFacts() {
  const { topics, facts } = useSummary();
  const hosts = hostsOf(usePlacedRun());
  const { documents, tokens, vocabulary } = facts;
  const items = [
    counted(topics.flatMap(({ id, members }) => members ?? id).length, "topic"),
    documents !== undefined && counted(documents, "document"),
    tokens !== undefined && `${facts.isEstimated ? "≈ " : ""}${counted(tokens, "token")}`,
    vocabulary !== undefined && counted(vocabulary, "word type"),
    hosts.length > 0 && `from ${listed(hosts)}`,
  ];
  return (
    <ul className="facts" aria-label="Model facts">
      {items.map((item) => item && <li key={item}>{item}</li>)}
    </ul>
  );
}
