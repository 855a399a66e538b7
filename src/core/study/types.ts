export { newRun, newStudy } from "./fields.ts";
export * from "./study.ts";
