import { useRef, type ReactNode } from "react";

interface Props {
  onFiles: (files: File[]) => void;
  isFolder?: boolean;
  className?: string;
  children: ReactNode;
}

export function FileButton({ onFiles, isFolder, className, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} onClick={() => input.current!.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(isFolder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = [...target.files!];
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
