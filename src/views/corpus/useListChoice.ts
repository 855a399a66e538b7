import { useAll, useParam, useWhole } from "../../state/route.ts";

/** Which documents the route lists, and in what order. A document's own page steps through the same. */
export const useListChoice = () => ({
  text: useParam("find"),
  column: useParam("column"),
  bins: useWhole("bins"),
  bin: useWhole("bin"),
  split: useParam("split"),
  line: useParam("line"),
  topic: useWhole("rankBy"),
  where: useAll("where"),
  onePerWork: useParam("one") ? true : undefined,
});
