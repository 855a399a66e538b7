/** A state's text with topic `b` put into `a`. Its own number stays, with no token and an α of 0. */
export function joinedState(state, a, b) {
  const alpha = /^#alpha : (.*)/m.exec(state)[1].trim().split(" ").map(Number);
  [alpha[a], alpha[b]] = [alpha[a] + alpha[b], 0];
  return state.replaceAll(` ${b}\n`, ` ${a}\n`).replace(/^#alpha : .*/m, `#alpha : ${alpha.join(" ")}`);
}
