// Controls whose whole state is one key of the route.
import { go, useParam, useWhole } from "../../state/route.ts";
import { Check, Pager } from "../../ui/controls.tsx";

/** It sets the key `name` to `value`. Without one the key is a switch, which is on whatever it holds. */
export function RouteCheck({ label, name, value }: { label: string; name: string; value?: string }) {
  const held = useParam(name);
  const isOn = value === undefined ? held !== undefined : held === value;
  return (
    <Check checked={isOn} onChange={(isTicked) => go({ [name]: isTicked ? (value ?? 1) : undefined })}>
      {label}
    </Check>
  );
}

export const RoutePager = ({ pages }: { pages: number }) => (
  <Pager page={useWhole("page") ?? 0} pages={pages} onChange={(page) => go({ page })} />
);
