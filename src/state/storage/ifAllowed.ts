/** A browser may forbid localStorage and sessionStorage, or have no room in them. They then keep and give nothing. */
export function ifAllowed<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
