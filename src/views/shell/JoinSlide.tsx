// The one way in for a class: an address if it gives others the whole model, and else a file.
import { useState } from "react";
import { encode } from "uqr";
import { SETTING_KEYS } from "../../core/model/settings.ts";
import { filesOfRun } from "../../core/study/study.ts";
import { isSingleFile } from "../../state/embedded.ts";
import { isLoopback } from "../../state/hosted.ts";
import { useParams } from "../../state/route.ts";
import { hostedSource, isLocalPage } from "../../state/sharing.ts";
import { usePlacedRun } from "../../state/study.ts";
import { useLink, usePublishedAddress } from "../../state/useLink.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { SendFiles } from "../parts/SaveFiles.tsx";

/** The squares of a longer address are too small to scan from the back of a room. */
const LONGEST_ADDRESS = 400;

/** Always dark on light, since not every scanner reads the reverse. */
function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}h1v1h-1z`] : [])));
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

const ByAddress = ({ address }: { address: string }) => (
  <>
    <p className="lead">Scan the code, or type the address. It serves for the whole lesson.</p>
    <QrCode text={address} />
    <p className="address">{address}</p>
  </>
);

function ByFile() {
  const [isSaving, setSaving] = useState(false);
  return (
    <>
      <ol className="bullets">
        <li>Get the HTML file that your teacher hands out.</li>
        <li>Save it on a laptop, and open it by double-click.</li>
        <li>Follow along in its menu. It needs no network.</li>
      </ol>
      <p className="soft">
        {isLocalPage
          ? "This page runs on the teacher’s computer, so its address would not work on yours."
          : "No short address holds all of this model, so it comes as a file."}
      </p>
      <button className="primary" onClick={() => setSaving(true)}>
        Make the file for the class
      </button>
      {isSaving && (
        <Dialog title="The file for the class" onClose={() => setSaving(false)}>
          <p>
            Hand the HTML file out by mail or on your course’s site. It holds none of your decisions. Without the
            documents, students cannot read them or follow their trends.
          </p>
          <SendFiles ticked={[]} isBlind={false} />
        </Dialog>
      )}
    </>
  );
}

/** The link has none of the teacher's decisions, and nothing of the view but its settings. */
function ByLink({ page }: { page: string }) {
  const ofView = [...useParams().keys()].filter((key) => !SETTING_KEYS.includes(key));
  const { link, error } = useLink({ ticked: [], address: page, leftOut: [...ofView, "ids"] });
  if (!link && !error) return <div aria-busy className="waiting" />;
  return link && link.length <= LONGEST_ADDRESS ? <ByAddress address={link} /> : <ByFile />;
}

function WayIn() {
  const placed = usePlacedRun();
  const published = usePublishedAddress();
  const page = isLocalPage ? published : location.href.replace(/#.*/, "");
  if (!page || !URL.canParse(page) || isLoopback(new URL(page))) return <ByFile />;
  if (hostedSource(page)) return <ByLink page={page} />;
  const isInPage = isSingleFile && filesOfRun(placed).every(({ source }) => source.kind === "embedded");
  return !isLocalPage && isInPage ? <ByAddress address={page} /> : <ByFile />;
}

export default function JoinSlide({ onStart }: { onStart: () => void }) {
  return (
    <main className="join">
      <div className="heading">
        <h1>Open this model on your own screen</h1>
        <button onClick={onStart}>Start →</button>
      </div>
      <WayIn />
    </main>
  );
}
