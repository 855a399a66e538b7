// Reading four bytes at a time, with no branch on how long a number or a word is. Those lengths change from row to
// row, so a loop over single bytes is mispredicted three times a row, and that was most of the time of reading.

/** Four bytes, the first one highest, in which each digit has become its value. */
export const quadAt = (view: DataView, at: number): number => view.getInt32(at) ^ 0x30303030;

/** How many digits a quad starts with. Adding 0x76 sets the top bit of any byte above 9. */
export const digitsIn = (quad: number): number =>
  Math.clz32((((quad & 0x7f7f7f7f) + 0x76767676) | quad) & 0x80808080) >> 3;

/** The number that the first `digits` bytes of a quad spell, for 1 to 4 digits. */
export function numberIn(quad: number, digits: number): number {
  const own = quad >>> (32 - 8 * digits);
  const pairs = Math.imul((own >>> 8) & 0x00ff00ff, 10) + (own & 0x00ff00ff);
  return (Math.imul(pairs >>> 16, 100) + (pairs & 0xffff)) | 0;
}

/** A checksum of a word with the spaces around it and the digit before them, so that one letter makes four bytes. */
export function spelling(view: DataView, wordStart: number, length: number): number {
  const start = wordStart - 2;
  const last = start + length - 1;
  // Up to sixteen bytes, overlapping reads take the place of a loop.
  let sum =
    Math.imul(view.getInt32(start, true), 0x2c1b3c6d) ^
    Math.imul(view.getInt32(Math.min(start + 4, last), true), 0x297a2d39) ^
    Math.imul(view.getInt32(Math.min(start + 8, last), true), 0x1b873593) ^
    view.getInt32(last);
  if (length > 13) for (let at = start + 12; at < last; at += 4) sum = Math.imul(sum, 0x01000193) ^ view.getInt32(at);
  return sum;
}
