const KEY = "topicscope-address-1";

/** Where the user has published a copy of the page, for links made on their own computer. */
export function publishedAddress(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function setPublishedAddress(address: string): string {
  try {
    localStorage.setItem(KEY, address);
  } catch {
    // It is then asked for again next time.
  }
  return address;
}
