/** For a button that goes away when it is pressed: the second click of a double click must not fall on what lay behind it. */
export function ignoreSecondClick(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, once: true });
}

/** The handler of such a button. */
export const once = (act: () => void) => (): void => {
  ignoreSecondClick();
  act();
};

/** For a button that another takes the place of, which a double click would press too. */
export const onFirstClick =
  (act: () => void) =>
  (event: { detail: number }): void => {
    if (event.detail <= 1) act();
  };
