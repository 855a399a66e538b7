/** Remembers the latest result for each owner, for as long as that owner lives and the arguments stay equal. */
export function memo<Owner extends object, Args extends unknown[], Result>(
  compute: (owner: Owner, ...args: Args) => Result,
): (owner: Owner, ...args: Args) => Result {
  const latest = new WeakMap<Owner, { key: string; result: Result }>();
  return (owner, ...args) => {
    const key = JSON.stringify(args);
    if (latest.get(owner)?.key !== key) latest.set(owner, { key, result: compute(owner, ...args) });
    return latest.get(owner)!.result;
  };
}
