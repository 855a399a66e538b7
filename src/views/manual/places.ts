/** The parts of the manual for the screens and dialogs that are no view of a model. */
export const MANUAL_FOR = {
  start: "contents",
  texts: "how-to/train:train-on-your-texts",
  share: "how-to/share",
  save: "how-to/keep-your-work",
  repair: "how-to/repair",
};
