import { useDeferredValue, useEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";

/** Up to here every row is drawn, so that the browser's own search finds them all. More would make a sort lag. */
const MOST_UNWINDOWED = 64;
const MOST_AT_ONCE = 25;
const [SPARE_ROWS, STEP] = [4, 4];

/** Which of a long list of equally tall rows are near the screen. All of them are, for printing. */
export function useWindowing(
  body: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
): { first: number; end: number; isWaiting: boolean } {
  const [first, setFirst] = useState(0);
  const [isPrinting, setIsPrinting] = useState(false);
  const isLong = count > MOST_UNWINDOWED;
  // A new table's rows are prepared in the background, so that the page never stalls on them.
  const isWaiting = useDeferredValue(false, count > MOST_AT_ONCE);

  useEffect(() => {
    if (!isLong) return;
    const controller = new AbortController();
    const options = { signal: controller.signal, capture: true };
    function update(): void {
      const { top, height } = body.current!.getBoundingClientRect();
      setFirst(Math.max(0, Math.floor((-top / height) * (count / STEP)) * STEP - SPARE_ROWS));
    }
    update();
    addEventListener("scroll", update, options);
    addEventListener("beforeprint", () => flushSync(() => setIsPrinting(true)), options);
    addEventListener("afterprint", () => setIsPrinting(false), options);
    return () => controller.abort();
  }, [body, count, isLong]);

  if (isWaiting) return { first: 0, end: 0, isWaiting };
  if (!isLong || isPrinting) return { first: 0, end: count, isWaiting };
  const shown = Math.ceil(innerHeight / rowHeight) + 2 * SPARE_ROWS + (first > 0 ? STEP : 0);
  return { first: Math.max(0, Math.min(first, count - shown)), end: Math.min(count, first + shown), isWaiting };
}
