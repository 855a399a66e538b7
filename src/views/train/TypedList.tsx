import { useState, type ReactNode } from "react";
import { InputError, messageOf, type Remedy } from "../../core/model/errors.ts";
import type { ReadOptions } from "../../core/model/readOptions.ts";
import { showError } from "../../state/session.ts";
import { addToList, useTrainingForm, type OwnList } from "../../state/trainingForm.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { EncodingChoice } from "../shell/Remedies.tsx";

interface Props {
  label: string;
  field: OwnList;
  placeholder?: string;
  button: string;
  /** Gives a file's entries as they would be typed. */
  read: (file: File, options: ReadOptions) => Promise<string>;
  /** What became of the list. */
  children?: ReactNode;
}

interface Question {
  file: File;
  remedy: Remedy & { kind: "encoding" };
}

/** One of the user's own lists, which is typed or taken from files. */
export function TypedList({ label, field, placeholder, button, read, children }: Props) {
  const typed = useTrainingForm((form) => form[field]);
  const [questions, setQuestions] = useState<Question[]>([]);
  async function add(files: File[], options: ReadOptions): Promise<void> {
    for (const file of files) {
      try {
        addToList(field, await read(file, options));
      } catch (error) {
        const remedy = error instanceof InputError ? error.place.remedy : undefined;
        if (remedy?.kind === "encoding") setQuestions((asked) => [...asked, { file, remedy }]);
        else showError(messageOf(error));
      }
    }
  }
  const question = questions.at(0);
  function answer(options?: ReadOptions): void {
    setQuestions((asked) => asked.slice(1));
    if (question && options) void add([question.file], options);
  }
  return (
    <div className="stack tight">
      <label className="stack tight">
        {label}
        <textarea
          rows={2}
          value={typed}
          placeholder={placeholder}
          spellCheck={false}
          onChange={({ target }) => useTrainingForm.setState({ [field]: target.value })}
        />
      </label>
      {children && <p className="soft">{children}</p>}
      <div>
        <FileButton onFiles={(files) => void add(files, {})}>{button}</FileButton>
      </div>
      {question && (
        <Dialog key={question.file.name} title="Which encoding is it in?" onClose={() => answer()}>
          <p role="alert">{question.file.name} is not in UTF-8.</p>
          <EncodingChoice remedy={question.remedy} retry={answer} />
        </Dialog>
      )}
    </div>
  );
}
