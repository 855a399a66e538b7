import { Dialog } from "../../ui/Dialog.tsx";
import { SaveStudy } from "../parts/SaveFiles.tsx";

export default function SaveDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Save the study" onClose={onClose}>
      <SaveStudy />
    </Dialog>
  );
}
