import { useEffect, useId, useRef, type ReactNode } from "react";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => ref.current!.showModal(), []);
  return (
    <dialog ref={ref} aria-labelledby={id} onClose={onClose}>
      <div className="heading">
        <h2 id={id}>{title}</h2>
        <button className="quiet" onClick={() => ref.current!.close()}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
