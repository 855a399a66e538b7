import { useAuthor } from "../../state/storage/preferences.ts";
import { TextInput } from "../../ui/controls.tsx";

export function AuthorField() {
  const onChange = (name: string): void => useAuthor.setState(name);
  return (
    <TextInput
      label="Your name"
      autoComplete="name"
      dir="auto"
      maxLength={60}
      value={useAuthor()}
      onChange={onChange}
    />
  );
}
