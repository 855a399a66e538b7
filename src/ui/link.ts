import type { MouseEvent, SyntheticEvent } from "react";

/** What an anchor needs, in HTML or in SVG. */
export interface LinkProps {
  href: string;
  onClick?: (event: MouseEvent) => void;
  onPointerDown?: (event: SyntheticEvent) => void;
}
