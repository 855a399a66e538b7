// Each file in `questions` adds its questions to `Answers` and `Choices`.
import type * as v from "valibot";
import type { Analysis } from "../measures/analysis.ts";
import type { Steps } from "../model/steps.ts";
import type { Marks } from "./schemas.ts";

/** By a question's name, what a view is told. */
export interface Answers {}
/** By a question's name, what a view asks with. */
export interface Choices {}
export type QuestionName = keyof Answers;

export interface Context {
  /** The run to compare with. */
  other?: Analysis;
  /** The run before its themes were merged. */
  ofTopics?: Analysis;
}

export type Answerer<Choice, Answer> = (analysis: Analysis, choice: Choice, context: Context) => Answer | Steps<Answer>;

export type Schemas = (marks: Marks) => Record<string, v.GenericSchema>;

export type AnswersOf<Own extends Schemas> = { [Name in keyof ReturnType<Own>]: v.InferOutput<ReturnType<Own>[Name]> };

/** An answerer that has no schema, or whose answer does not fit it, is refused here. */
export type ChoicesOf<
  Own extends { [Name in keyof Own]: Name extends QuestionName ? Answerer<never, Answers[Name]> : never },
> = { [Name in keyof Own]: Own[Name] extends Answerer<infer Choice, unknown> ? Choice & object : never };

export type DocumentRef = Answers["document"]["document"];
export type Span = NonNullable<Answers["document"]["about"]>["spans"][number];
export type Searched = NonNullable<Answers["documents"]["searched"]>;
export type Unit = Answers["timeline"]["unit"];
export type RunRow = Answers["runs"]["rows"][number];
export type FamilyNote = NonNullable<Answers["runs"]["families"]>[number];
export type SeedSpread = NonNullable<Answers["comparison"]["seeds"]>;
