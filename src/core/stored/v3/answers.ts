export { results } from "./results.ts";
// oxlint-disable-next-line no-restricted-imports
export { answerSchemas } from "../upgrade.ts";
