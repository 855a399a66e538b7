import { useContext, useEffect } from "react";
import { extremes } from "../../core/answers/points.ts";
import { MEASURES, whatAdds } from "../../core/measures/list.ts";
import { useAnswer } from "../../state/answers.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Formula } from "../../ui/Formula.tsx";
import { IsPresenting } from "../../ui/presenting.ts";
import { evidenceLink, valueText } from "../parts/measureParts.tsx";
import { TopicLink } from "../parts/namedLinks.tsx";

export default function ReferenceView() {
  const { topics, available, advice } = useSummary();
  const { answer: workings } = useAnswer("workings", {});
  const [chosen, isReady] = [useParam("measure"), workings !== undefined];
  const isPresenting = useContext(IsPresenting);
  useEffect(() => {
    if (isReady) document.getElementById(`measure-${chosen}`)?.scrollIntoView();
  }, [chosen, isReady]);
  return (
    <>
      <h1>The measures</h1>
      <p className="lead">
        Each with this model’s highest and lowest topic, worked through in its own numbers as far as the files allow.
        Logarithms are natural. There is no combined score, since a blend would mostly rank topics by size.
      </p>
      <nav className="chips tools" aria-label="Measures">
        {MEASURES.map(({ key, name }) => (
          <a key={key} className="chip" {...linkTo({ measure: key })}>
            {name}
          </a>
        ))}
      </nav>
      {(isPresenting ? [MEASURES.find(({ key }) => key === chosen) ?? MEASURES[0]] : MEASURES).map(
        ({ key, name, reading, formula, symbols, credit }) => (
          <section key={key} id={`measure-${key}`} className="columns reference" aria-label={name}>
            <div>
              <h2>{name}</h2>
              <p>{reading}</p>
              <Formula tex={formula} />
              <p className="soft">
                {symbols} <code>{key}</code> · {credit}
              </p>
            </div>
            <div>
              {!available.includes(key) && <p className="soft">This model’s values need {whatAdds(key, advice)}.</p>}
              {extremes(topics, key)?.map((topic, end) => {
                const worked = workings?.find((each) => each.key === key && each.topic === topic.id)?.text;
                return (
                  <p key={end} className="worked">
                    <span>
                      {end === 0 ? "Highest" : "Lowest"}: <TopicLink id={topic.id} />
                    </span>
                    <span className="soft">{worked && `${worked} = `}</span>
                    <a className="strong" {...evidenceLink(topic.id, key)}>
                      {valueText(topic, key)}
                    </a>
                  </p>
                );
              })}
            </div>
          </section>
        ),
      )}
    </>
  );
}
