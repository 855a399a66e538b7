import { useEffect, useState, type RefObject } from "react";

/** In a table that scrolls sideways: the columns that are partly hidden, and whether more lie to the right. */
export function useSideways(
  frame: RefObject<HTMLElement | null>,
  scrolls: boolean,
  layout: string,
): { cut: number[]; hasMore: boolean } {
  const [hasMore, setHasMore] = useState(false);
  // As text, so that scrolling draws the table again only when other columns are cut.
  const [cut, setCut] = useState("");
  useEffect(() => {
    if (!scrolls) return;
    const element = frame.current!;
    function measure(): void {
      const headers = [...element.querySelectorAll("th")];
      const pinned = headers.filter((header) => getComputedStyle(header).left !== "auto");
      const { left, right } = element.getBoundingClientRect();
      const edge = pinned.at(-1)?.getBoundingClientRect().right ?? left;
      const isCut = (header: HTMLTableCellElement): boolean => {
        const box = header.getBoundingClientRect();
        return !pinned.includes(header) && (box.left < edge - 6 || box.right > right + 6);
      };
      setHasMore(element.scrollLeft + element.clientWidth < element.scrollWidth - 2);
      setCut(headers.flatMap((header, index) => (isCut(header) ? [index] : [])).join());
    }
    measure();
    element.addEventListener("scroll", measure, { passive: true });
    return () => element.removeEventListener("scroll", measure);
  }, [frame, scrolls, layout]);
  return { cut: scrolls && cut ? cut.split(",").map(Number) : [], hasMore };
}
