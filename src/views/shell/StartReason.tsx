import { listed } from "../../core/text/counts.ts";
import { routedRun, sourceOf } from "../../session/select.ts";
import { go } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";

/** Why the address leads here and not to a run. */
export default function StartReason() {
  const session = useSession();
  const { params, opened, shown } = session;
  const placed = routedRun(session);
  if (shown) {
    return (
      <p className="notice">
        <button onClick={() => go({ view: undefined })}>Back to the open study</button>
      </p>
    );
  }
  if (placed && opened.has(placed.run.id)) {
    const files = placed.run.files.map(({ source }) => source.name);
    return (
      <p className="notice" role="status">
        This browser does not hold the files of “{placed.run.name}”
        {files.length > 0 && ` (${listed([...new Set(files)].slice(0, 3))})`}. Drop its file again: your labels and
        verdicts are still here.
      </p>
    );
  }
  if (params.has("model") && !placed) {
    return (
      <p className="notice" role="status">
        This address names a run that this browser does not hold. To send a view to someone else, use the Share button,
        which puts the numbers in the link.
      </p>
    );
  }
  return (
    sourceOf(session) === "" &&
    [...params.keys()].some((key) => key !== "manual") &&
    params.get("view") !== "start" && (
      <p className="notice" role="alert">
        This link names a view but no model. It may have been cut short: copy all of it again.
      </p>
    )
  );
}
