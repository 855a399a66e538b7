import { useEffect } from "react";
import { isSingleFile } from "../../state/embedded.ts";
import { EXAMPLE, EXAMPLE_NAME } from "../../state/example.ts";
import { useModels } from "../../state/models.ts";
import { openSource } from "../../state/opening.ts";
import { currentParams, go } from "../../state/route.ts";
import { sourceIn } from "../../state/sources.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Brand } from "./Brand.tsx";
import { RecentModels } from "./RecentModels.tsx";

const COMMAND = `mallet train-topics --input corpus.mallet --num-topics 50 \\
  --optimize-interval 20 \\
  --output-state state.gz --diagnostics-file diagnostics.xml`;

function Notice() {
  const { missing, main } = useModels();
  const params = currentParams();
  if (missing) {
    return (
      <p className="notice" role="status">
        {missing.name
          ? `“${missing.name}” was too large to keep in this browser, or has made room for newer models. Drop its file again: your labels and verdicts are still here.`
          : "This address names a model that this browser does not hold. Drop its file to see the view. To send a view to someone else, use the Share button, which puts the numbers in the link."}
      </p>
    );
  }
  if (sourceIn(params, "main") === "") {
    const isCut = params.size > 0 && params.get("view") !== "start";
    return (
      isCut && (
        <p className="notice" role="alert">
          This link names a view but no model. It may have been cut short: copy all of it again.
        </p>
      )
    );
  }
  return (
    main && (
      <p className="notice">
        <button onClick={() => go({ view: undefined })}>Back to the open model</button>
      </p>
    )
  );
}

export function Start() {
  useEffect(() => void (document.title = "topicscope"), []);
  return (
    <div className="start">
      <header>
        <Brand />
      </header>
      <main>
        <h1>Which of your topics can you trust?</h1>
        <p className="lead">
          Open a topic model to see MALLET’s twelve diagnostics and Weatherson’s <i>r</i>, <i>w</i> and <i>p</i> for
          every topic, and the words and documents behind each number.
        </p>
        <Notice />
        <section className="drop-hint" aria-label="Open a model">
          <p>
            Drop <code>state.gz</code> or <code>diagnostics.xml</code> anywhere on this page
          </p>
          <div className="controls">
            <OpenButton className="primary">Choose files</OpenButton>
            <OpenButton isFolder>Choose a folder</OpenButton>
            {!isSingleFile && <button onClick={() => openSource(`example=${EXAMPLE}`)}>Open the example</button>}
          </div>
          <p className="soft">Nothing is uploaded. Your files are read in this browser and stay on your computer.</p>
        </section>
        <RecentModels />
        <h2>Where the files come from</h2>
        <pre tabIndex={0}>{COMMAND}</pre>
        <p className="soft">
          The state gives the most. A whole output folder or a zip opens too, and so do tables from R, gensim,
          scikit-learn and the Topic Modeling Tool.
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
      </main>
    </div>
  );
}
