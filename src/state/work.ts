import { create } from "zustand";
import { applyEdit, inverseOf, NO_WORK, overlay, type Edit, type Work } from "../core/work/work.ts";
import { whilePending, type Slot } from "./models.ts";
import { updateWork } from "./storage/savedWork.ts";

export interface Desk {
  fingerprints: string[];
  own: Work;
  /** What a link or a project brought. It shows wherever the user has decided nothing. */
  shared: Work;
  /** The two together. */
  work: Work;
}

interface Step {
  fingerprints: string[];
  edit: Edit;
  /** Steps in a row with the same key are one, such as the letters of a label. */
  key?: string;
}

interface WorkState extends Record<Slot, Desk> {
  undos: Step[];
  redos: Step[];
  cannotSave: boolean;
}

const SLOTS: Slot[] = ["main", "other"];
const EMPTY_DESK: Desk = { fingerprints: [], own: NO_WORK, shared: NO_WORK, work: NO_WORK };

export const useWorkState = create<WorkState>(() => ({
  main: EMPTY_DESK,
  other: EMPTY_DESK,
  undos: [],
  redos: [],
  cannotSave: false,
}));
export const useWork = (): Work => useWorkState(({ main }) => main.work);
const { getState, setState } = useWorkState;

const slotsOf = (fingerprints: string[]): Slot[] =>
  SLOTS.filter((slot) => getState()[slot].fingerprints.some((name) => fingerprints.includes(name)));

function setDesk(slot: Slot, changes: Partial<Desk>): void {
  const desk = { ...getState()[slot], ...changes };
  setState({ [slot]: { ...desk, work: overlay(desk.shared, desk.own) } });
}

const otherTabs = new BroadcastChannel("topicscope-work");
/** By a model's fingerprints: changes that storage has not confirmed, and which are tried again with the next. */
const unsaved = new Map<string, ((work: Work) => Work)[]>();
let queue = Promise.resolve();

/** Always the same list for a model, so that a write under way sees the changes that are made meanwhile. */
function unsavedOf(fingerprints: string[]): ((work: Work) => Work)[] {
  const key = fingerprints.join();
  if (!unsaved.has(key)) unsaved.set(key, []);
  return unsaved.get(key)!;
}

async function writeUnsaved(fingerprints: string[]): Promise<void> {
  const waiting = unsavedOf(fingerprints);
  const changes = [...waiting];
  const after = (all: typeof changes, work: Work): Work => all.reduce((each, change) => change(each), work);
  try {
    const saved = await updateWork(fingerprints, (work) => after(changes, work));
    waiting.splice(0, changes.length);
    for (const slot of slotsOf(fingerprints)) setDesk(slot, { own: after(waiting, saved) });
    setState({ cannotSave: false });
    if (changes.length > 0) otherTabs.postMessage(null);
  } catch {
    setState({ cannotSave: true });
  }
}

const synchronise = (fingerprints: string[]): Promise<void> =>
  (queue = whilePending(queue.then(() => writeUnsaved(fingerprints))));

otherTabs.addEventListener("message", () => {
  for (const { fingerprints } of SLOTS.map((slot) => getState()[slot]))
    if (fingerprints.length > 0) void synchronise(fingerprints);
});

addEventListener("beforeunload", (event) => {
  if (getState().cannotSave && getState().undos.length > 0) event.preventDefault();
});

/** Shows a change at once, and then saves it. */
function change(fingerprints: string[], apply: (work: Work) => Work): Promise<void> {
  for (const slot of slotsOf(fingerprints)) setDesk(slot, { own: apply(getState()[slot].own) });
  unsavedOf(fingerprints).push(apply);
  return synchronise(fingerprints);
}

/** `isSameModel` carries the work over when a file was added or removed, which may change the fingerprints. */
export function openDesk(slot: Slot, fingerprints: string[], isSameModel: boolean): Promise<void> {
  const before = getState()[slot];
  if (isSameModel || slotsOf(fingerprints).includes(slot)) {
    const all = [...new Set([...before.fingerprints, ...fingerprints])];
    unsaved.set(all.join(), unsavedOf(before.fingerprints));
    setDesk(slot, { fingerprints: all });
    return synchronise(all);
  }
  const own = unsavedOf(fingerprints).reduce((work, apply) => apply(work), NO_WORK);
  setDesk(slot, { ...EMPTY_DESK, fingerprints, own });
  if (slot === "main") setState({ undos: [], redos: [] });
  return synchronise(fingerprints);
}

export const swapDesks = (): void => setState(({ main, other }) => ({ main: other, other: main }));

export const showShared = (slot: Slot, shared: Work): void => setDesk(slot, { shared });

/** Makes shared work the user's own, wherever they have decided nothing themselves. */
export const keepShared = (slot: Slot): Promise<void> => {
  const { fingerprints, shared } = getState()[slot];
  return change(fingerprints, (own) => overlay(shared, own));
};

/** Returns the step that would undo it. */
function perform({ fingerprints, edit, key }: Step): Step {
  const [slot] = slotsOf(fingerprints);
  const desk = getState()[slot ?? "main"];
  const inverse = inverseOf({ ...desk.own, stoplist: desk.work.stoplist }, edit);
  if (slot && edit.remove) setDesk(slot, { shared: applyEdit(desk.shared, { remove: edit.remove }) });
  void change(fingerprints, (work) => applyEdit(work, edit));
  return { fingerprints, edit: inverse, key };
}

export function editWork(edit: Edit, { slot = "main", key }: { slot?: Slot; key?: string } = {}): void {
  const step = perform({ fingerprints: getState()[slot].fingerprints, edit, key });
  setState(({ undos }) => ({ undos: key && undos.at(-1)?.key === key ? undos : [...undos, step], redos: [] }));
}

/** Returns the edit that it made. */
export function travel(direction: "undo" | "redo"): Edit | undefined {
  const [from, to] = direction === "undo" ? (["undos", "redos"] as const) : (["redos", "undos"] as const);
  const step = getState()[from].at(-1);
  if (!step) return;
  const back = { ...perform(step), key: undefined };
  setState((state) => ({ [from]: state[from].slice(0, -1), [to]: [...state[to], back] }));
  return step.edit;
}

/** After a model's saved work has been deleted. */
export function forgetDesk(fingerprints: string[]): void {
  for (const slot of slotsOf(fingerprints)) setDesk(slot, { own: NO_WORK, shared: NO_WORK });
  setState({ undos: [], redos: [] });
}
