import { useEffect, useRef, useState } from "react";
import { LIMITS } from "../../core/model/limits.ts";
import { brief, counted, listed } from "../../core/write/numbers.ts";
import { nameOf } from "../../state/installing.ts";
import { useModels } from "../../state/models.ts";
import { go, linkTo } from "../../state/route.ts";
import { NumberField } from "../../ui/controls.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Boundary } from "./Boundary.tsx";
import { Brand } from "./Brand.tsx";
import { MENU, SCREENS } from "./screens.ts";

const ShareDialog = onDemand(() => import("./ShareDialog.tsx"));

function Facts() {
  const { summary, hosts } = useModels(({ main }) => main!);
  const { documents, tokens, vocabulary, alpha, beta, assumed, topWords } = summary.facts;
  const marked = (prior: "alpha" | "beta"): string => (assumed.includes(prior) ? " (assumed)" : "");
  const facts = [
    hosts.length > 0 && `from ${listed(hosts)}`,
    counted(summary.topics.length, "topic"),
    documents !== undefined && counted(documents, "document"),
    tokens !== undefined && counted(tokens, "token"),
    vocabulary !== undefined && counted(vocabulary, "word type"),
    alpha && `Σα ${brief(alpha.sum)}${marked("alpha")}`,
    beta !== undefined && `β ${brief(beta)}${marked("beta")}`,
    !summary.has.freeTopWords && summary.topics.some(({ words }) => words.length > 0) && counted(topWords, "top word"),
  ];
  return (
    <ul className="facts" aria-label="Model facts">
      {facts.map((fact) => fact && <li key={fact}>{fact}</li>)}
      {summary.has.freeTopWords && (
        <li>
          <NumberField
            label="Top words"
            value={topWords}
            min={1}
            max={LIMITS.topWords.most}
            onChange={(words) => go({ words })}
          />
        </li>
      )}
    </ul>
  );
}

export function Header({ view }: { view: string }) {
  const model = useModels(({ main }) => main!);
  const [isSharing, setIsSharing] = useState(false);
  const menu = useRef<HTMLElement>(null);
  const current = SCREENS[view].under ?? view;
  const others = model.summary.files.filter(({ takenFor }) => takenFor !== "saved results").length - 1;
  useEffect(() => {
    const entry = menu.current!.children[MENU.indexOf(current)] as HTMLElement;
    menu.current!.scrollLeft = entry.offsetLeft - (menu.current!.clientWidth - entry.offsetWidth) / 2;
  }, [current]);
  return (
    <header className="masthead">
      <div className="top">
        <Brand />
        <a className="model-name" {...linkTo({ view: "files" })}>
          {nameOf(model)}
          {others > 0 && <span className="soft"> ({others + 1} files)</span>}
        </a>
        <div className="controls">
          <OpenButton className="quiet">Add files</OpenButton>
          <button className="quiet wide-only" onClick={() => go({ present: 1 })}>
            Present
          </button>
          <button className="primary" onClick={() => setIsSharing(true)}>
            Share
          </button>
        </div>
      </div>
      <Facts />
      <nav ref={menu} className="tabs menu" aria-label="Views">
        {MENU.map((each) => (
          <a
            key={each}
            {...linkTo({ view: each })}
            className={SCREENS[each].startsGroup ? "starts-group" : undefined}
            aria-current={each === current ? "page" : undefined}
          >
            {SCREENS[each].name}
          </a>
        ))}
      </nav>
      {isSharing && (
        <Boundary>
          <ShareDialog onClose={() => setIsSharing(false)} />
        </Boundary>
      )}
    </header>
  );
}
