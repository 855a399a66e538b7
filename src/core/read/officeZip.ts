import { sum } from "d3";
import { zipSync, type Zippable } from "fflate";
import { checkLimit, type Limit } from "../model/limits.ts";
import { collect } from "./input.ts";
import type { ZipEntry } from "./zip.ts";

/** The libraries for Word and Excel check no CRC and no size, so they get a copy of the XML that has been verified. */
export async function verifiedXml(entries: ZipEntry[], limit: Limit): Promise<Uint8Array<ArrayBuffer>> {
  const parts = entries.filter(({ name }) => /\.(xml|rels)$/.test(name));
  const size = sum(parts, (part) => part.size);
  checkLimit(limit, size);
  const verified: Zippable = {};
  for (const part of parts) verified[part.name] = await collect(part.chunks(), limit);
  return zipSync(verified, { level: 0 });
}
