import { useEffect, useId, useRef, type ReactNode } from "react";

interface Props {
  title: string;
  onClose: () => void;
  /** A link that stands beside Close. */
  help?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, help, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const closeButton = useRef<HTMLButtonElement>(null);
  const id = useId();
  useEffect(() => {
    ref.current!.showModal();
    closeButton.current!.focus();
  }, []);
  return (
    <dialog ref={ref} aria-labelledby={id} onClose={onClose}>
      <div className="heading">
        <h2 id={id}>{title}</h2>
        {help}
        <button ref={closeButton} className="quiet" onClick={() => ref.current!.close()}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
