// The definitions worked out the slow and obvious way, with dense matrices and nothing from src/.

export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const average = (values) => total(values) / values.length;
export const upTo = (count) => [...Array(count).keys()];
const zeros = (count) => upTo(count).fill(0);

/** For states whose paths and words hold no spaces. */
export function plainModel(text) {
  const lines = text.trim().split("\n");
  const alpha = lines[1].split(":")[1].trim().split(" ").map(Number);
  const beta = Number(lines[2].split(":")[1]);
  const vocabulary = [];
  const byNumber = new Map();
  for (const [number, , , word, spelling, topic] of lines.slice(3).map((line) => line.split(" "))) {
    vocabulary[word] = spelling;
    if (!byNumber.has(+number)) byNumber.set(+number, []);
    byNumber.get(+number).push({ word: +word, topic: +topic });
  }
  const counts = alpha.map(() => zeros(vocabulary.length));
  const documents = [...byNumber].map(([number, tokens]) => {
    const own = zeros(alpha.length);
    for (const { word, topic } of tokens) {
      counts[topic][word]++;
      own[topic]++;
    }
    const theta = own.map((count, topic) => (alpha[topic] + count) / (total(alpha) + tokens.length));
    return { number, tokens, counts: own, theta, leader: theta.indexOf(Math.max(...theta)) };
  });
  const sizes = counts.map(total);
  const phi = counts.map((row, topic) =>
    row.map((count) => (beta + count) / (beta * vocabulary.length + sizes[topic])),
  );
  return { vocabulary, documents, counts, sizes, phi };
}

export const topWords = (row, count) =>
  upTo(row.length)
    .filter((word) => row[word] > 0)
    .sort((a, b) => row[b] - row[a] || b - a)
    .slice(0, count);

export const ranks = (values, tolerance = 0) =>
  values.map((value) => {
    const below = values.filter((other) => other < value - tolerance).length;
    return below + (values.filter((other) => Math.abs(other - value) <= tolerance).length + 1) / 2;
  });

export function pearson(xs, ys) {
  const [dx, dy] = [xs, ys].map((values) => values.map((value) => value - average(values)));
  const product = (a, b) => total(a.map((value, i) => value * b[i]));
  return product(dx, dy) / Math.sqrt(product(dx, dx) * product(dy, dy));
}

export function jensenShannon(p, q) {
  const half = (own, other) => total(own.map((x, i) => (x > 0 ? x * Math.log((2 * x) / (x + other[i])) : 0))) / 2;
  return half(p, q) + half(q, p);
}
