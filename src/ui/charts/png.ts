// A canvas does not record how large its picture is to be printed, so a word processor would guess.

const SIGNATURE = 8;
/** A chunk's length, type and checksum. */
const FRAME = 12;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function resolutionChunk(pixelsPerMetre: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(FRAME + 9);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  view.setUint32(8, pixelsPerMetre);
  view.setUint32(12, pixelsPerMetre);
  // The unit is the metre.
  view.setUint8(16, 1);
  view.setUint32(17, crc32(chunk.subarray(4, 17)));
  return chunk;
}

/** The pieces of a PNG, with its resolution after the header and in place of any other. */
export function withResolution(png: Uint8Array<ArrayBuffer>, pixelsPerMetre: number): Uint8Array<ArrayBuffer>[] {
  const view = new DataView(png.buffer, png.byteOffset);
  const pieces = [png.subarray(0, SIGNATURE)];
  for (let at = SIGNATURE; at < png.length; at += FRAME + view.getUint32(at)) {
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (type !== "pHYs") pieces.push(png.subarray(at, at + FRAME + view.getUint32(at)));
    if (type === "IHDR") pieces.push(resolutionChunk(Math.round(pixelsPerMetre)));
  }
  return pieces;
}
