import { linkTo } from "../../state/route.ts";

/** Stands at the top right of a screen or a dialog, and leads to its part of the manual. */
export const ManualLink = ({ place }: { place: string }) => (
  <a className="manual-link" {...linkTo({ manual: place })}>
    <span>Manual</span>
  </a>
);
