import { strFromU8, strToU8 } from "fflate";

const AS_LATIN1 = true;

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, AS_LATIN1));
export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => strToU8(atob(text), AS_LATIN1);
