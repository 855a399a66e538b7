import { useState } from "react";
import { encode } from "uqr";
import { DEFAULT_TICKS } from "../../core/study/plan.ts";
import { SHORT_LINK } from "../../session/excerpts.ts";
import { isLocalPage } from "../../state/sharing.ts";
import { useLink, usePublishedAddress } from "../../state/useLink.ts";
import { Dialog } from "../../ui/Dialog.tsx";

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

/** Lets the audience open the presented view on their own devices. */
export default function JoinCode() {
  const address = usePublishedAddress();
  const [isLarge, setLarge] = useState(false);
  const { link } = useLink({
    ticked: DEFAULT_TICKS.others,
    isShort: true,
    address,
    leftOut: ["present"],
  });
  if (!link) return null;
  if (link.length > SHORT_LINK)
    return <span className="soft join-code">This view’s link is too long for a QR code.</span>;
  return (
    <>
      <button className="quiet join-code" aria-label="Enlarge the QR code" onClick={() => setLarge(true)}>
        <QrCode text={link} />
        <span>{link}</span>
      </button>
      {isLarge && (
        <Dialog title="Open this view on your own device" onClose={() => setLarge(false)}>
          <div className="join-large">
            <QrCode text={link} />
            <p>{link}</p>
          </div>
          {isLocalPage && !address && (
            <p className="notice warning">
              This page runs on your own computer, so other devices cannot open the link. Give the address of a
              published copy under Share.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
