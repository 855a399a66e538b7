import { useEffect, useState, type RefObject } from "react";
import { flushSync } from "react-dom";

/** Up to here every row is drawn, so that the browser's own search finds them all. */
const MOST_UNWINDOWED = 120;
const [SPARE_ROWS, STEP] = [16, 8];

/** Which of a long list of equally tall rows are near the screen. All of them are, for printing. */
export function useWindowing(body: RefObject<HTMLElement | null>, count: number): [first: number, end: number] {
  const [first, setFirst] = useState(0);
  const [isPrinting, setIsPrinting] = useState(false);
  const isLong = count > MOST_UNWINDOWED;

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

  if (!isLong || isPrinting) return [0, count];
  const shown = Math.ceil(innerHeight / 32) + SPARE_ROWS + STEP;
  return [Math.max(0, Math.min(first, count - shown)), Math.min(count, first + shown)];
}
