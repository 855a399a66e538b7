/** Okabe and Ito's colours, which stay apart for readers with any common colour blindness. */
export const CATEGORY_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#c9bc1f"];
