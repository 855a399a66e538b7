import type { Changes } from "../../session/route.ts";
import { linkTo } from "../../state/route.ts";

/** Carries a comparison or a trend to the write-up. `keys` are its own, and the filter goes along by itself. */
export const MethodsLink = ({ of, keys }: { of: "differences" | "trends"; keys: Changes }) => (
  <p className="tools">
    <a {...linkTo({ view: "writeup", claims: of, ...keys })}>Describe this in the methods text</a>
  </p>
);
