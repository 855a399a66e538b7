// What one page leaves for the next to find at its start, without opening a database.
import { ifAllowed } from "./ifAllowed.ts";

/** localStorage has a key with this beginning for each order for training that is kept. */
export const TRAINING_MARK = "topicscope-training ";

export const hasCheckpoints = (): boolean =>
  ifAllowed(() => Object.keys(localStorage).some((key) => key.startsWith(TRAINING_MARK))) ?? false;

/** A tab that runs out of memory is killed with no warning. This mark tells the next page why. */
const LOADING_MARK = "topicscope-loading";

export const wasLoading = (): boolean => Boolean(ifAllowed(() => sessionStorage.getItem(LOADING_MARK)));

export const markLoading = (isLoading: boolean): void =>
  ifAllowed(() => (isLoading ? sessionStorage.setItem(LOADING_MARK, "1") : sessionStorage.removeItem(LOADING_MARK)));
