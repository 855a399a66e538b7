export type ColumnType = "number" | "category" | "date" | "date-day-first" | "date-month-first";

/** What the user may choose about a model without reading its files again. */
export interface Settings {
  topWords?: number;
  /** The sum of the alphas, or one for each topic. Used only when the files hold none. */
  alpha?: number[];
  beta?: number;
  /** For allocation_count, then the top and the bottom of allocation_ratio. */
  thresholds?: Thresholds;
  /** The metadata column that holds document names, or `ROW_ORDER`. */
  joinBy?: string;
  columnTypes?: Record<string, ColumnType>;
}

export type Thresholds = [count: number, high: number, low: number];

export const DEFAULT_THRESHOLDS: Thresholds = [0.3, 0.5, 0.02];
export const DEFAULT_TOP_WORDS = 20;
export const DEFAULT_ALPHA_SUM = 5;
export const DEFAULT_BETA = 0.01;
export const ROW_ORDER = "(row order)";
