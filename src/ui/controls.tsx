import {
  useId,
  useRef,
  useState,
  type ComponentProps,
  type MouseEventHandler,
  type ReactNode,
  type SyntheticEvent,
} from "react";
import { whole } from "../core/text/numbers.ts";
import type { LinkProps } from "./link.ts";

interface SelectProps<Value> {
  label: string;
  value: Value;
  /** An option that is only a value is its own name. */
  options: readonly (Value | readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

const withName = <Value extends string>(option: SelectProps<Value>["options"][number]) =>
  typeof option === "string" ? ([option, option] as const) : option;

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <span className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(withName).map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: SelectProps<Value>) {
  return (
    <span className="segments" role="group" aria-label={label}>
      {options.map(withName).map(([each, name]) => (
        <button key={each} aria-pressed={each === value} onClick={() => onChange(each)}>
          {name}
        </button>
      ))}
    </span>
  );
}

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export const Check = ({ checked, disabled, onChange, children }: CheckProps) => (
  <label className="check">
    <input type="checkbox" checked={checked} disabled={disabled} onChange={({ target }) => onChange(target.checked)} />
    <span>{children}</span>
  </label>
);

interface TextProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange: (text: string) => void;
}

export const Search = ({ label, value = "", onChange, ...rest }: TextProps) => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    value={value}
    onChange={({ target }) => onChange(target.value)}
    {...rest}
  />
);

/** The class is that of the label around it. */
export const TextInput = ({ label, className = "field", onChange, ...rest }: TextProps) => (
  <label className={className}>
    {label}
    <input type="text" onChange={({ target }) => onChange(target.value)} {...rest} />
  </label>
);

export function Form({ onSubmit, ...rest }: { className?: string; onSubmit: () => void; children: ReactNode }) {
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return <form onSubmit={submit} {...rest} />;
}

/** At the end of a row, where `label` tells a screen reader what goes. */
export const RemoveButton = ({ label, onClick }: { label: string; onClick: MouseEventHandler }) => (
  <button className="quiet" aria-label={label} onClick={onClick}>
    Remove
  </button>
);

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max?: number;
  step?: number | "any";
  onChange: (value: number) => void;
}

/** What is typed counts on Enter or on leaving the field, since a half-typed number may be costly to act on. */
export function NumberField({ label, value, step = 1, onChange, ...range }: NumberProps) {
  const [draft, setDraft] = useState<string>();
  function commit(input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    if (input.valueAsNumber !== value) onChange(input.valueAsNumber);
    setDraft(undefined);
  }
  return (
    <label className="field">
      {label}
      <input
        type="number"
        required
        step={step}
        {...range}
        value={draft ?? value}
        onChange={({ target, nativeEvent }) => ("inputType" in nativeEvent ? setDraft(target.value) : commit(target))}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
        onBlur={({ target }) => (target.validity.valid ? commit(target) : setDraft(undefined))}
      />
    </label>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

/** The next page starts at its top, which is that of the `data-paged` element around the pager. */
export function Pager({ page, pages, onChange }: PagerProps) {
  const ref = useRef<HTMLDivElement>(null);
  if (pages <= 1 && page === 0) return null;
  function turnTo(next: number): void {
    const list = ref.current!.closest("[data-paged]");
    onChange(next);
    list?.scrollIntoView();
  }
  return (
    <div ref={ref} className="controls pager">
      {page >= pages && <span role="status">There is no page {whole(page + 1)}.</span>}
      <button disabled={page === 0} onClick={() => turnTo(Math.min(page, Math.max(1, pages)) - 1)}>
        {page >= pages ? "Last page" : "Previous page"}
      </button>
      <NumberField label="Page" value={page + 1} min={1} max={pages} onChange={(number) => turnTo(number - 1)} />
      <span className="soft">of {whole(pages)}</span>
      <button disabled={page >= pages - 1} onClick={() => turnTo(page + 1)}>
        Next page
      </button>
    </div>
  );
}

interface Tab {
  name: string;
  isCurrent: boolean;
  link: LinkProps;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav className="tabs tools" aria-label={label}>
      {tabs.map(({ name, isCurrent, link }) => (
        <a key={name} {...link} aria-current={isCurrent ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [result, setResult] = useState<{ text: string; message: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, message: "Copied" });
    } catch {
      setResult({ text, message: "The browser refused. Select the text and copy it." });
    }
  }
  return (
    <span className="field">
      <button disabled={text === ""} onClick={() => void copy()}>
        {children}
      </button>
      <span role="status">{result?.text === text && result.message}</span>
    </span>
  );
}
