import { useContext, type ReactNode } from "react";
import type { Repair } from "../../core/model/repairs.ts";
import { draftRepair, useHasState } from "../../state/repairs.ts";
import { useParam } from "../../state/route.ts";
import { ByTheme } from "../../state/themes.ts";
import { once } from "../../ui/secondClick.ts";

/** A theme is no topic of the state. Repairs and their results tell of notes, which a blind coder must not see. */
export function useOffersRepairs(): boolean {
  const isBlind = useParam("blind") !== undefined;
  return !useContext(ByTheme) && !isBlind;
}

export function useCanRepair(): boolean {
  const hasState = useHasState();
  return useOffersRepairs() && hasState;
}

interface Props {
  repair: Repair;
  label?: string;
  className?: string;
  children: ReactNode;
}

/** Opens the dialog, where the repair is settled. */
export const RepairButton = ({ repair, label, className = "", children }: Props) => (
  <button
    className={`tools ${className}`}
    aria-label={label}
    aria-haspopup="dialog"
    onClick={once(() => draftRepair(repair))}
  >
    {children}
  </button>
);

/** For a table of a topic's words. */
export const takeOutColumn = <Row extends { word: string }>(topic: number) => ({
  key: "take-out",
  name: "Repair",
  cell: ({ word }: Row) => (
    <RepairButton className="in-row" label={`Take out: ${word}`} repair={{ kind: "takeOut", word, topic }}>
      Take out…
    </RepairButton>
  ),
  className: "action tools",
});

/** For a table of a topic's neighbours. */
export const mergeColumn = <Row extends { id: number }>(topic: number) => ({
  key: "merge",
  name: "Repair",
  cell: ({ id }: Row) => (
    <RepairButton className="in-row" label={`Merge with topic ${id}`} repair={{ kind: "merge", topics: [topic, id] }}>
      Merge…
    </RepairButton>
  ),
  className: "action tools",
});
