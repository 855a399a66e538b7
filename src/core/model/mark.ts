/** A token in the text of its document. */
export interface Mark {
  start: number;
  end: number;
  /** Which of the tokens stands there. */
  token: number;
}
