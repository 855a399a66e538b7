/** localStorage has a key with this beginning for each order that is kept, which spares every other start the database. */
export const MARK = "topicscope-training ";

export function hasCheckpoints(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(MARK));
  } catch {
    return false;
  }
}
