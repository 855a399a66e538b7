// Figures as they are saved.
import { button, download } from "./page.js";

/** The page remembers the last layout, so both of its choices are always made. */
export async function savedSvg(figure, paper, text = "captioned") {
  await figure.getByLabel("Width of the saved figure").selectOption(paper);
  await figure.getByLabel("Text of the saved figure").selectOption(text);
  return (await download(button(figure, "SVG"))).text;
}

export const partButtons = (figure) => figure.getByRole("button", { name: /^Save part/ }).all();

/** In millimetres. */
export const heightOf = (svg) => Number(/<svg[^>]* height="([\d.]+)mm"/.exec(svg)[1]);
export const widthOf = (svg) => Number(/<svg[^>]* width="([\d.]+)mm"/.exec(svg)[1]);
