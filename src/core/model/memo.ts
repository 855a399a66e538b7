/** Remembers the latest result for each owner, for as long as that owner lives and the arguments stay equal. */
export function memo<Owner extends object, Args extends unknown[], Result>(
  compute: (owner: Owner, ...args: Args) => Result,
): (owner: Owner, ...args: Args) => Result {
  const latest = new WeakMap<Owner, { key: string; result: Result }>();
  return (owner, ...args) => {
    const key = JSON.stringify(args);
    let entry = latest.get(owner);
    if (entry?.key !== key) latest.set(owner, (entry = { key, result: compute(owner, ...args) }));
    return entry.result;
  };
}
