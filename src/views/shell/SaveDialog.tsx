import { Dialog } from "../../ui/Dialog.tsx";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { SaveStudy } from "../parts/SaveFiles.tsx";

export default function SaveDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Save the study" help={<ManualLink place={MANUAL_FOR.save} />} onClose={onClose}>
      <SaveStudy />
    </Dialog>
  );
}
