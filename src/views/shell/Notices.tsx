import type { Notice } from "../../core/study/arrival.ts";
import { go } from "../../state/route.ts";
import { dispatch, useSession } from "../../state/session.ts";

const MOST_DETAILS = 100;

const More = ({ name, lines = [], isOpen }: { name: string; lines?: string[]; isOpen?: boolean }) =>
  lines.length > 0 && (
    <details open={isOpen}>
      <summary>{name}</summary>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </details>
  );

function Line({ notice }: { notice: Notice }) {
  const { tone, text, details, differences, trained, undo, offer, actions = [] } = notice;
  return (
    <li className={tone}>
      <div>
        <p role={tone === "error" ? "alert" : "status"}>{text}</p>
        <More name="What differs" lines={differences} isOpen={tone === "warning"} />
        <More name="Why" lines={details?.slice(0, MOST_DETAILS)} isOpen={tone === "error"} />
        {trained && trained.lines.length > 1 && <More name="How each ended" lines={trained.lines} />}
        {actions.map((action) => (
          <button key={action.name} onClick={() => dispatch({ type: "notice-acted", notice, action })}>
            {action.name}
          </button>
        ))}
      </div>
      {offer && <button onClick={() => go(offer.route)}>{offer.name}</button>}
      {undo && <button onClick={() => dispatch({ type: "notice-undone", notice })}>Undo</button>}
    </li>
  );
}

function WorkerEnded({ message }: { message: string }) {
  const cannotSave = useSession(({ storage }) => storage.hasFailed);
  return (
    <section className="report" aria-label="The model has stopped">
      <ul>
        <li className="error">
          <p role="alert">
            {message} {cannotSave ? "Your decisions are still in this tab." : "Your decisions are saved."}
          </p>
        </li>
      </ul>
      <button className="primary" onClick={() => dispatch({ type: "resumed" })}>
        Open it again
      </button>
    </section>
  );
}

/** What has just happened, wherever on the page the user is. */
export function Notices() {
  const notices = useSession((session) => session.notices);
  const workerEnded = useSession((session) => session.workerEnded);
  if (workerEnded) return <WorkerEnded message={workerEnded} />;
  if (notices.length === 0) return null;
  return (
    <section className="report" aria-label="Notices">
      <ul tabIndex={0}>
        {notices.map((notice, index) => (
          <Line key={index} notice={notice} />
        ))}
      </ul>
      <button className="quiet" onClick={() => dispatch({ type: "dismissed" })}>
        Dismiss
      </button>
    </section>
  );
}
