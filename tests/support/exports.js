import { gunzipSync, inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";

const unpacked = (bytes) => {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return unpacked(gunzipSync(bytes));
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return Buffer.from(bytes).toString();
  return Object.entries(unzipSync(bytes))
    .map(([name, inner]) => `${name}\n${unpacked(inner)}`)
    .join("\n");
};

/** All the text in a file, however deeply it is packed. Of an exported page, what was put into it. */
export function textInFile(bytes) {
  const text = unpacked(bytes);
  const slot = /^<!doctype html>[^]*<script id="embedded-model"[^>]*>\d\.([^<]*)/i.exec(text)?.[1];
  return slot === undefined
    ? text
    : slot
        .split(".")
        .map((part) => unpacked(Buffer.from(part, "base64")))
        .join("\n");
}

/** All the text in a link, with its packed values unpacked. */
export const textInLink = (link) =>
  Array.from(new URLSearchParams(link.replace(/^[^#]*#/, "")), ([key, value]) =>
    ["data", "labels"].includes(key)
      ? inflateRawSync(Buffer.from(value.split(".")[2].slice(0, -1), "base64url")).toString()
      : `${key}=${value}`,
  ).join("\n");
