import { useEffect } from "react";
import { FRESH_ROUTE } from "../../session/route.ts";
import { isBusy } from "../../session/select.ts";
import { isSingleFile } from "../../state/embedded.ts";
import { EXAMPLE, EXAMPLE_NAME } from "../../session/example.ts";
import { go } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { save } from "../../ui/download.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Brand } from "./Brand.tsx";

const StartReason = onDemand(() => import("./StartReason.tsx"));
const Studies = onDemand(() => import("./Studies.tsx"));

const COMMAND = `mallet train-topics --input corpus.mallet --num-topics 50 \\
  --optimize-interval 20 \\
  --output-state state.gz --diagnostics-file diagnostics.xml`;

function Licences() {
  const text = document.getElementById("licences")?.textContent;
  return (
    <p className="soft">
      topicscope is free software.{" "}
      {text ? (
        <button className="quiet" onClick={() => save("licenses.md", text, "text/plain")}>
          Licences
        </button>
      ) : (
        <a href="licenses.md">Licences</a>
      )}
    </p>
  );
}

export function Start() {
  useEffect(() => void (document.title = "topicscope"), []);
  const isWaiting = useSession(isBusy);
  const hasAddress = useSession(({ params, shown }) => params.size > 0 || shown !== undefined);
  const hasStudies = useSession(({ studies }) => studies.length > 0);
  return (
    <div className="start">
      <header>
        <Brand />
        <ManualLink place={MANUAL_FOR.start} />
      </header>
      <main aria-busy={isWaiting}>
        <h1>Which of your topics can you trust?</h1>
        <p className="lead">
          Open or train a model to see MALLET’s twelve diagnostics and Weatherson’s <i>r</i>, <i>w</i> and <i>p</i> for
          every topic, and the words and documents behind each number.
        </p>
        {hasAddress && !isWaiting && <StartReason />}
        <div className="drop-hint">
          <section aria-label="Open a model">
            <h2>Open a model</h2>
            <p>
              Drop MALLET’s <code>state.gz</code> or <code>diagnostics.xml</code>, a folder or a zip. Tables from R,
              gensim, scikit-learn and the Topic Modeling Tool open too.
            </p>
            <div className="controls">
              <OpenButton className="primary">Choose files</OpenButton>
              <OpenButton isFolder>Choose a folder</OpenButton>
            </div>
          </section>
          <section aria-label="Train on your texts">
            <h2>Train on your texts</h2>
            <p>
              Drop PDF, Word, web pages, TEI, EPUB, plain text or a table, or an export of Zotero, Scopus, Web of
              Science, PubMed or JSTOR.
            </p>
            <div className="controls">
              <OpenButton purpose="texts" className="primary">
                Choose texts
              </OpenButton>
              <OpenButton purpose="texts" isFolder>
                A folder of texts
              </OpenButton>
            </div>
          </section>
          <p className="soft">Drop files anywhere on this page. Nothing is uploaded.</p>
        </div>
        {hasStudies && <Studies />}
        {!isSingleFile && (
          <>
            <h2>New to topic models?</h2>
            <p className="soft">
              The example has 50 topics from the addresses on the {EXAMPLE_NAME}.{" "}
              <a href={`#example=${EXAMPLE}&view=tour`}>Take the tour</a> to learn how to judge them.
            </p>
            <button onClick={() => go({ ...FRESH_ROUTE, example: EXAMPLE })}>Open the example</button>
          </>
        )}
        <h2>Where a model comes from</h2>
        <pre tabIndex={0}>{COMMAND}</pre>
        <Licences />
      </main>
    </div>
  );
}
