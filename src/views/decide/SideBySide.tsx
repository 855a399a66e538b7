import { editTopics, NO_DECISIONS, type Field, type TopicDecisions } from "../../core/model/decisions.ts";
import { comparedTopics, namedCodings, type ComparedTopic, type NamedCoding } from "../../core/study/coders.ts";
import { independentVerdicts } from "../../core/model/independence.ts";
import { accept, openDifferences } from "../../core/study/codings.ts";
import { ownVerdicts } from "../../core/study/freezing.ts";
import type { PlacedRun } from "../../core/study/study.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { edit, usePlacedRun } from "../../state/study.ts";
import { TopicLink } from "../parts/namedLinks.tsx";

interface Place {
  topic: string;
  field: Field;
}

const shown = (value?: string): string | undefined => (value === "" ? "(cleared)" : value);

function take(placed: PlacedRun, { topics }: NamedCoding, places: Place[]): void {
  const given = places.filter(({ topic, field }) => topics[topic]?.[field] !== undefined);
  const taken = given.reduce<TopicDecisions>(
    (all, { topic, field }) => editTopics(all, { [topic]: { [field]: topics[topic][field] } }),
    {},
  );
  edit(accept(placed, { topics: taken, stoplist: [] }), `Took ${counted(given.length, "decision")}.`);
}

const keep = (placed: PlacedRun, places: Place[]): void =>
  edit(accept(placed, NO_DECISIONS, places), `Kept ${whole(places.length)} of yours.`);

/** Says where the verdict that stands is not the one that the agreement counts. */
function Counted({ verdict, independent }: { verdict?: string; independent?: string }) {
  if (independent) return independent !== verdict && <small> (at first {independent})</small>;
  return verdict && <small> (not independent)</small>;
}

type FieldProps = Place & ComparedTopic["fields"][number] & { codings: NamedCoding[] };

function FieldRow({ topic, field, differs, isOpen, codings }: FieldProps) {
  const placed = usePlacedRun();
  const own = placed.run.own[topic]?.[field];
  return (
    <tr className={isOpen ? "open" : undefined}>
      <th scope="row">{field}</th>
      <td>
        {isOpen && own !== undefined ? (
          <button onClick={() => keep(placed, [{ topic, field }])}>
            <small>Keep mine</small> <bdi>{shown(own)}</bdi>
          </button>
        ) : (
          <bdi className={differs ? "strong" : undefined}>{shown(own)}</bdi>
        )}
        {field === "verdict" && <Counted verdict={own} independent={ownVerdicts(placed.run)[topic]} />}
      </td>
      {codings.map((coding) => {
        const value = coding.topics[topic]?.[field];
        return (
          <td key={coding.id}>
            {value !== undefined && value !== own && (isOpen || differs) ? (
              <button onClick={() => take(placed, coding, [{ topic, field }])}>
                <small>Take from {coding.name}</small> <bdi>{shown(value)}</bdi>
              </button>
            ) : (
              <bdi>{shown(value)}</bdi>
            )}
            {field === "verdict" && !coding.isCopy && (
              <Counted verdict={value} independent={independentVerdicts(coding)[topic]} />
            )}
          </td>
        );
      })}
    </tr>
  );
}

export function SideBySide() {
  const placed = usePlacedRun();
  const codings = namedCodings(placed);
  const open = openDifferences(placed.run);
  const mine = open.filter(({ own }) => own !== undefined);
  const differing = codings.filter(({ topics }) =>
    open.some(({ topic, field, own }) => (topics[topic]?.[field] ?? own) !== own),
  );
  return (
    <>
      <div className="controls">
        {differing.map((coding) => (
          <button key={coding.id} onClick={() => take(placed, coding, open)}>
            Take all from {coding.name}
          </button>
        ))}
        {mine.length > 0 && <button onClick={() => keep(placed, mine)}>Keep all mine</button>}
      </div>
      <div className="side-by-side" tabIndex={0} role="region" aria-label="Side by side">
        <table aria-label="Each person’s decisions">
          <thead>
            <tr>
              <td />
              <th scope="col">You</th>
              {codings.map(({ id, name }) => (
                <th key={id} scope="col">
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          {comparedTopics(placed).map(({ id, fields }) => (
            <tbody key={id}>
              <tr>
                <th scope="rowgroup" colSpan={2 + codings.length}>
                  <TopicLink id={Number(id)} />
                </th>
              </tr>
              {fields.map((each) => (
                <FieldRow key={each.field} topic={id} codings={codings} {...each} />
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </>
  );
}
