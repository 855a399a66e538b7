import type { ReactNode } from "react";
import { pickedFiles } from "../../state/dropped.ts";
import type { Slot } from "../../state/models.ts";
import { openFiles } from "../../state/opening.ts";
import { FileButton } from "../../ui/FileButton.tsx";

interface Props {
  slot?: Slot;
  isFolder?: boolean;
  className?: string;
  children: ReactNode;
}

export const OpenButton = ({ slot, ...rest }: Props) => (
  <FileButton {...rest} onFiles={(files) => openFiles(pickedFiles(files), slot)} />
);
