import { useEffect } from "react";
import { listed } from "../../core/text/counts.ts";
import { FRESH_ROUTE } from "../../session/route.ts";
import { isBusy, routedRun, sourceOf } from "../../session/select.ts";
import { isSingleFile } from "../../state/embedded.ts";
import { EXAMPLE, EXAMPLE_NAME } from "../../session/example.ts";
import { go, linkTo } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { save } from "../../ui/download.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Brand } from "./Brand.tsx";

const Studies = onDemand(() => import("./Studies.tsx"));

const COMMAND = `mallet train-topics --input corpus.mallet --num-topics 50 \\
  --optimize-interval 20 \\
  --output-state state.gz --diagnostics-file diagnostics.xml`;

/** Why the address leads here and not to a run. */
function Reason() {
  const session = useSession();
  const { params, opened, shown } = session;
  const placed = routedRun(session);
  if (isBusy(session)) return null;
  if (shown) {
    return (
      <p className="notice">
        <button onClick={() => go({ view: undefined })}>Back to the open study</button>
      </p>
    );
  }
  if (placed && opened.has(placed.run.id)) {
    const files = placed.run.files.map(({ source }) => source.name);
    return (
      <p className="notice" role="status">
        This browser does not hold the files of “{placed.run.name}”
        {files.length > 0 && ` (${listed([...new Set(files)].slice(0, 3))})`}. Drop its file again: your labels and
        verdicts are still here.
      </p>
    );
  }
  if (params.has("model") && !placed) {
    return (
      <p className="notice" role="status">
        This address names a run that this browser does not hold. To send a view to someone else, use the Share button,
        which puts the numbers in the link.
      </p>
    );
  }
  return (
    sourceOf(session) === "" &&
    params.size > 0 &&
    params.get("view") !== "start" && (
      <p className="notice" role="alert">
        This link names a view but no model. It may have been cut short: copy all of it again.
      </p>
    )
  );
}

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
  const hasStudies = useSession(({ studies }) => studies.length > 0);
  return (
    <div className="start">
      <header>
        <Brand />
      </header>
      <main aria-busy={isWaiting}>
        <h1>Which of your topics can you trust?</h1>
        <p className="lead">
          Open a topic model to see MALLET’s twelve diagnostics and Weatherson’s <i>r</i>, <i>w</i> and <i>p</i> for
          every topic, and the words and documents behind each number.
        </p>
        <Reason />
        <section className="drop-hint" aria-label="Open a model">
          <p>
            Drop <code>state.gz</code> or <code>diagnostics.xml</code> anywhere on this page
          </p>
          <div className="controls">
            <OpenButton className="primary">Choose files</OpenButton>
            <OpenButton isFolder>Choose a folder</OpenButton>
            {!isSingleFile && (
              <button onClick={() => go({ ...FRESH_ROUTE, example: EXAMPLE })}>Open the example</button>
            )}
          </div>
          <p className="soft">Nothing is uploaded. Your files are read in this browser and stay on your computer.</p>
        </section>
        {hasStudies && <Studies />}
        <h2>Where the files come from</h2>
        <pre tabIndex={0}>{COMMAND}</pre>
        <p className="soft">
          The state gives the most. A whole output folder or a zip opens too, and so do tables from R, gensim,
          scikit-learn and the Topic Modeling Tool. With no model yet,{" "}
          <a {...linkTo({ ...FRESH_ROUTE, view: "texts" })}>train one here on your own texts</a>.
        </p>
        {!isSingleFile && (
          <>
            <h2>New to topic models?</h2>
            <p className="soft">
              The example has 50 topics from the addresses on the {EXAMPLE_NAME}.{" "}
              <a href={`#example=${EXAMPLE}&view=tour`}>Take the tour</a> to learn how to judge them.
            </p>
          </>
        )}
        <Licences />
      </main>
    </div>
  );
}
