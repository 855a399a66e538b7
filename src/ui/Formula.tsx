import { createElement, type ReactNode } from "react";

const TOKENS = /\\text\{[^}]*\}|\\frac|\d+(\.\d+)?|\S/gu;

const element = (tag: string, ...children: ReactNode[]): ReactNode => createElement(tag, null, ...children);

function leaf(token: string): ReactNode {
  if (token.startsWith("\\text"))
    return element("mtext", token.slice(6, -1).replace(/^ | $/g, "\u00a0").replace(/^ln$/, "\u2009ln\u2009"));
  if (/^\d/.test(token)) return element("mn", token);
  // Italics come from the style sheet, since few fonts have the letters that MathML would use for them.
  if (/\p{L}/u.test(token)) return createElement("mi", { mathvariant: "normal" }, token);
  return createElement("mo", { stretchy: "false", largeop: "false" }, token);
}

/** Each of these takes what it reads off the front of `tokens`. */
function atom(tokens: string[]): ReactNode {
  const token = tokens.shift()!;
  if (token === "{") return row(tokens);
  return token === "\\frac" ? element("mfrac", atom(tokens), atom(tokens)) : leaf(token);
}

function row(tokens: string[]): ReactNode {
  const items: ReactNode[] = [];
  while (tokens.length > 0 && tokens[0] !== "}") {
    const isSum = tokens[0] === "∑";
    let item = atom(tokens);
    while (tokens[0] === "_" || tokens[0] === "^") {
      item = element(tokens.shift() === "^" ? "msup" : isSum ? "munder" : "msub", item, atom(tokens));
    }
    items.push(item);
  }
  tokens.shift();
  return element("mrow", ...items);
}

/** Sets the small part of TeX that the measures are written in, as MathML. */
export const Formula = ({ tex }: { tex: string }) => (
  <div className="formula">{createElement("math", { displaystyle: "true" }, row([...tex.match(TOKENS)!]))}</div>
);
