import type { ReactNode } from "react";
import { messageOf } from "../../core/model/errors.ts";
import { showError } from "../../state/session.ts";
import { useTrainingForm } from "../../state/trainingForm.ts";
import { FileButton } from "../../ui/FileButton.tsx";

interface Props {
  label: string;
  field: "ownWords" | "ownPhrases" | "ownReplacements";
  placeholder?: string;
  button: string;
  /** Gives a file's entries as they would be typed. */
  read: (file: File) => Promise<string>;
  /** What became of the list. */
  children?: ReactNode;
}

/** One of the user's own lists, which is typed or taken from files. */
export function TypedList({ label, field, placeholder, button, read, children }: Props) {
  const typed = useTrainingForm((form) => form[field]);
  async function add(files: File[]): Promise<void> {
    const lists = await Promise.all(files.map(read));
    useTrainingForm.setState((form) => ({ [field]: [form[field], ...lists].join("\n").trim() }));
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
        <FileButton onFiles={(files) => void add(files).catch((error: unknown) => showError(messageOf(error)))}>
          {button}
        </FileButton>
      </div>
    </div>
  );
}
