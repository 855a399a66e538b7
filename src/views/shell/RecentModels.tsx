import { useEffect, useState } from "react";
import { report } from "../../state/models.ts";
import { openSource } from "../../state/opening.ts";
import { forget, recentModels, type Recent } from "../../state/storage/recent.ts";
import { forgetDesk } from "../../state/work.ts";
import { Dialog } from "../../ui/Dialog.tsx";

export function RecentModels() {
  const [models, setModels] = useState<Recent[]>([]);
  const [doomed, setDoomed] = useState<Recent>();
  useEffect(() => void recentModels().then(setModels), []);

  async function remove(model: Recent): Promise<void> {
    setDoomed(undefined);
    await forget(model).catch(() => report("The browser would not delete it. Clear this site’s data in its settings."));
    forgetDesk(model.fingerprints);
    setModels(await recentModels());
  }

  if (models.length === 0) return null;
  return (
    <section aria-label="Recent models">
      <h2>Recent models</h2>
      <ul className="recent">
        {models.map((model) => (
          <li key={model.fingerprints[0]}>
            <button
              className="link"
              onClick={() => openSource(model.source ?? `model=${model.fingerprints[0]}`, model.settings)}
            >
              {model.name}
            </button>
            <span className="soft">
              {model.topics} topics,{" "}
              {new Date(model.opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              {!model.files && !model.source && ", needs its file"}
            </span>
            <button className="quiet" aria-label={`Delete ${model.name}`} onClick={() => setDoomed(model)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(undefined)}>
          <p>
            This removes the browser’s copy of the model, with its labels, verdicts, notes and stoplist. Your own files
            are not touched.
          </p>
          <button className="primary" onClick={() => void remove(doomed)}>
            Delete the model and my work on it
          </button>
        </Dialog>
      )}
    </section>
  );
}
