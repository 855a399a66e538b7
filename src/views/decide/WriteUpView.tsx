import { isMeasureKey } from "../../core/measures/list.ts";
import { messageOf } from "../../core/model/errors.ts";
import { themesOf } from "../../core/model/themes.ts";
import { ownDecisions } from "../../core/study/codings.ts";
import { counted } from "../../core/text/counts.ts";
import { appendixCells, appendixOf, toMarkdown } from "../../core/write/appendix.ts";
import { toLatex } from "../../core/write/latex.ts";
import { topicsCsv } from "../../core/write/topicsCsv.ts";
import { exportedLabels } from "../../state/coders.ts";
import { useDecisions } from "../../state/decisions.ts";
import { runtime, showError } from "../../state/session.ts";
import { useAuthor } from "../../state/storage/preferences.ts";
import { placedRun, useOpenRun, useSummary } from "../../state/study.ts";
import { useTableOrder, useVisibleTopics } from "../../state/topics.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { save, saveCsv } from "../../ui/download.ts";
import { AuthorField } from "../parts/AuthorField.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { SaveStudy } from "../parts/SaveFiles.tsx";
import { useColumnKeys } from "../topics/topicColumns.tsx";
import { MethodsSection } from "./MethodsSection.tsx";

const attempt = (saving: Promise<void>): void =>
  void saving.catch((error: unknown) => showError(`The file could not be made. ${messageOf(error)}`));

export default function WriteUpView() {
  const summary = useSummary();

  const decisions = useDecisions();
  const author = useAuthor();
  const topics = useTableOrder(useVisibleTopics());
  const keys = useColumnKeys(summary)
    .filter(isMeasureKey)
    .filter((key) => summary.available.includes(key));
  const appendix = appendixOf(topics, decisions, keys, summary.facts);
  const columns = appendix.header.map((name, column) => ({
    key: name,
    name,
    isNumeric: appendix.isNumeric[column],
    className: "one-line",
    value: (row: string[]) => row[column],
  }));
  const { handle } = useOpenRun();
  async function saveDocuments(): Promise<void> {
    save(
      "documents-topics.csv",
      new Blob(await runtime.ports.engine("documentTopics", handle, themesOf(decisions))),
      "text/csv",
    );
  }
  function saveLabels(): void {
    const own = ownDecisions(placedRun());
    saveCsv(`labels ${author}`, exportedLabels(topicsCsv(summary.topics, [], own), own));
  }
  async function saveWord(): Promise<void> {
    const { toWord } = await import("../../core/write/word.ts");
    const file = await toWord(appendix);
    save("appendix.docx", file, file.type);
  }
  return (
    <>
      <h1>Write-up</h1>
      <div className="columns leading">
        <MethodsSection />
        <section className="tools" aria-label="Keep and move your work">
          <h2>Keep and move your work</h2>
          <div className="controls">
            <AuthorField />
          </div>
          <SaveStudy />
          <h2>Labels as a spreadsheet</h2>
          <p className="soft">
            A row for each topic, with the columns topic, label, verdict, note and theme. The export has only your own.
            Imported labels show where you have none, and you review those that differ.
          </p>
          <div className="controls">
            <button onClick={saveLabels}>Export labels</button>
            <OpenButton>Import labels</OpenButton>
          </div>
          {summary.has.documents && (
            <>
              <h2>Documents and their topics</h2>
              <p className="soft">
                A row for each document, with its name, work and metadata, and its share of each topic and theme. It
                opens in R or a spreadsheet.
              </p>
              <button onClick={() => attempt(saveDocuments())}>Download documents × topics</button>
            </>
          )}
        </section>
      </div>
      <div className="heading">
        <h2>Appendix: {counted(topics.length, "topic")}, with the table’s order, filters and columns</h2>
        <span className="saves" role="group" aria-label="Download the appendix">
          <button onClick={() => saveCsv("appendix", appendixCells(appendix))}>CSV</button>
          <button onClick={() => save("appendix.md", toMarkdown(appendix))}>Markdown</button>
          <button onClick={() => save("appendix.tex", toLatex(appendix))}>LaTeX</button>
          <button onClick={() => attempt(saveWord())}>Word</button>
        </span>
      </div>
      <DataTable label="Appendix" rows={appendix.rows} columns={columns} rowKey={([id]) => id} />
    </>
  );
}
