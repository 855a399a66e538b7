import type { SeedSpread } from "../../core/answers/types.ts";
import { FIGURES, figuresOf } from "../../core/measures/figures.ts";
import { DEFAULT_TOP_WORDS } from "../../core/model/settings.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, useParam } from "../../state/route.ts";
import { useComparedRun, useSummary } from "../../state/study.ts";
import { decidedIn, useDirection, useOtherDecisions, type TabProps } from "./comparison.ts";

/** The range of fewer runs than this is often passed by chance. */
const ENOUGH_SEEDS = 5;

function footing(seeds: SeedSpread | undefined): string {
  if (!seeds)
    return "Another seed alone moves these figures, so no change is called better or worse. Other seeds of either run would tell.";
  const { areSeeds, ofA, ofB, figures } = seeds;
  if (areSeeds) return "A and B are seeds of one family, so they differ only by chance.";
  if (figures.length === 0)
    return `No change is called better or worse. Seeds would tell, if they had these figures on as many top words: they are scored on ${DEFAULT_TOP_WORDS}.`;
  const measured = [ofA > 1 && `${ofA} seeds of A`, ofB > 1 && `${ofB} seeds of B`].filter((side) => side !== false);
  const caution = Math.max(ofA, ofB) < ENOUGH_SEEDS ? " Chance often passes the spread of so few." : "";
  return `A change is called better or worse only beyond the spread of ${listed(measured)}.${caution}`;
}

/** The figures of the two runs, and which changes go beyond what other seeds make. */
function Figures({ answer }: TabProps) {
  const { other, seeds } = answer;
  const own = useSummary();
  const { to } = useDirection(answer);
  const [ours, theirs] = [figuresOf(own.topics), figuresOf(other.topics)];
  const rows = FIGURES.flatMap((figure) => {
    const [a, b] = [ours[figure.key], theirs[figure.key]];
    if (a === undefined || b === undefined) return [];
    const texts = [figure.text(a, own.topics.length), figure.text(b, other.topics.length)];
    const measured = seeds?.figures.find(({ key }) => key === figure.key);
    const isSame = a === b || texts[0] === texts[1];
    const isBetter = (to === "A" ? a > b : b > a) === figure.isMoreBetter;
    const isJudged = !isSame && measured?.isBeyond;
    const plainly = isSame ? "the same" : measured && "no clear change";
    return {
      name: figure.name,
      texts,
      verdict: isJudged ? `${isBetter ? "better" : "worse"} in ${to}` : plainly,
      isWorse: isJudged && !isBetter,
      spread: measured && figure.distance(measured.spread, own.topics.length),
    };
  });
  if (rows.length === 0 || own.facts.topWords !== other.facts.topWords) return null;
  return (
    <section aria-label="A against B">
      <dl className="balance">
        {rows.map(({ name, texts, verdict, isWorse, spread }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{texts[0]}</b> against {texts[1]}
            </dd>
            {verdict && (
              <dd>
                <span className={isWorse ? "chip warning" : "chip"}>{verdict}</span>{" "}
                {spread && <small className="soft">seeds vary by {spread}</small>}
              </dd>
            )}
          </div>
        ))}
      </dl>
      <p className="soft">
        A stands first. {footing(seeds)}
        {own.facts.vocabulary !== other.facts.vocabulary &&
          " Names that keep to one text raise the three means, so those can fall when such names are removed."}
      </p>
    </section>
  );
}

/** How A stands against B, and the offer to bring B's decisions over. */
export function Balance({ answer }: TabProps) {
  const ours = decidedIn(useDecisions());
  const theirs = decidedIn(useOtherDecisions());
  const canCarry = useComparedRun() !== undefined && ours === 0 && theirs > 0;
  const isCarrying = useParam("tab") === "carry";
  return (
    <>
      <Figures answer={answer} />
      {canCarry && !isCarrying && (
        <p className="notice">
          B has your decisions on {counted(theirs, "topic")}, and A has none yet.
          <button onClick={() => go({ tab: "carry" })}>Review and carry them</button>
        </p>
      )}
    </>
  );
}
