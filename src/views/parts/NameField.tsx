import { useState } from "react";

interface Props {
  label: string;
  name: string;
  onChange: (name: string) => void;
}

/** A name counts on Enter or on leaving the field. A blank one does not. */
export function NameField({ label, name, onChange }: Props) {
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    if (draft?.trim() && draft.trim() !== name) onChange(draft.trim());
    setDraft(undefined);
  }
  return (
    <input
      className="name-field"
      dir="auto"
      aria-label={label}
      maxLength={200}
      value={draft ?? name}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      onBlur={commit}
    />
  );
}
