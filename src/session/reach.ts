// Whether a link will work for the people who get it.

/** Mail and chat programs often cut a longer link. */
export const USABLE_LINK = 8_000;

const PRIVATE_HOSTS = [
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  /\.(localhost|local|lan|internal|home\.arpa)$/,
  // A name with no dot is known only within its network, and a page on a disk has none.
  /^[^.:]*$/,
];

export const isPrivateHost = (hostname: string): boolean => PRIVATE_HOSTS.some((pattern) => pattern.test(hostname));
