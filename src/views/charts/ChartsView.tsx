import { useContext } from "react";
import { isMeasureKey, MEASURE, MEASURES, whatAdds } from "../../core/measures/list.ts";
import { go, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Select } from "../../ui/controls.tsx";
import { IsPresenting } from "../../ui/presenting.ts";
import { MeasureBars, OrderChoice, RATIOS } from "../parts/MeasureBars.tsx";
import { useMeasure } from "../parts/measureParts.tsx";
import { topicLink } from "../parts/namedLinks.tsx";
import { ColourByTheme } from "../parts/showingThemes.tsx";
import { RatioPairs, Story } from "./Specialisation.tsx";

export default function ChartsView() {
  const { available, advice } = useSummary();
  const measure = useMeasure("measure", ["p", "coherence"]);
  const hasRatios = RATIOS.every((key) => available.includes(key));
  // Three charts side by side cannot be read from the back of a room.
  const isPresenting = useContext(IsPresenting);
  const showsRatios = !isMeasureKey(useParam("measure")) && hasRatios && !isPresenting;
  const options = MEASURES.map(({ key, name }) => [key, name] as const);
  return (
    <>
      <h1>{showsRatios ? "Which topics are specialised?" : MEASURE[measure].name}</h1>
      <p className="lead">
        {showsRatios
          ? "r counts the documents that a topic leads, w adds up its shares of all documents, and p is its mean share of those it leads. A bar opens its topic."
          : MEASURE[measure].reading}
      </p>
      <div className="controls tools">
        <Select
          label="Measure"
          value={showsRatios ? "" : measure}
          options={hasRatios ? [["", "r/w, p and rp/w"], ...options] : options}
          onChange={(key) => go({ measure: key || undefined })}
        />
        <OrderChoice />
        <ColourByTheme />
        {!hasRatios && <span className="soft">r/w, p and rp/w need {whatAdds("r_over_w", advice)}.</span>}
      </div>
      <div className={showsRatios ? "columns three" : "measure-wide"}>
        {(showsRatios ? RATIOS : [measure]).map((key) => (
          <MeasureBars key={key} measure={key} linkOf={topicLink} />
        ))}
      </div>
      {showsRatios && (
        <>
          <Story />
          <RatioPairs />
        </>
      )}
    </>
  );
}
