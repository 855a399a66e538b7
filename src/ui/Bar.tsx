export type Span = [low: number, high: number];

/** From zero to the furthest value on either side. */
export const spanOf = (values: (number | null | undefined)[]): Span =>
  values.reduce<Span>(([low, high], value) => [Math.min(low, value ?? 0), Math.max(high, value ?? 0)], [0, 0]);

/** A small bar under a number, so that outliers show in a column. */
export function Bar({ value, span: [low, high] }: { value: number; span: Span }) {
  const share = (length: number): string => `${((100 * length) / (high - low || 1)).toFixed(1)}%`;
  return (
    <span className="bar">
      <span style={{ marginLeft: share(Math.min(value, 0) - low), width: share(Math.abs(value)) }} />
    </span>
  );
}
