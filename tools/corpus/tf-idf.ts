/** A sparse vector of length 1, or an empty one. Terms ascend, and a rarer term has a lower number. */
export interface Vector {
  terms: Int32Array;
  weights: Float64Array;
}

function countsOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function tfIdf(documents: readonly (readonly string[])[]): Vector[] {
  const bags = documents.map(countsOf);
  const frequencies = countsOf(bags.flatMap((bag) => [...bag.keys()]));
  const vocabulary = [...frequencies].sort((a, b) => a[1] - b[1]);
  const numbers = new Map(vocabulary.map(([word], term) => [word, term]));
  return bags.map((bag) => {
    const terms = Int32Array.from(bag.keys(), (word) => numbers.get(word) ?? 0).sort();
    const weights = Float64Array.from(terms, (term) => {
      const [word, frequency] = vocabulary[term] ?? ["", 0];
      // The added one keeps a word that is in every document from weighing nothing.
      return (bag.get(word) ?? 0) * Math.log((documents.length + 1) / frequency);
    });
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    return { terms, weights: weights.map((weight) => weight / length) };
  });
}

export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.terms.length && j < b.terms.length; ) {
    const difference = (a.terms[i] ?? 0) - (b.terms[j] ?? 0);
    if (difference === 0) sum += (a.weights[i] ?? 0) * (b.weights[j] ?? 0);
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return sum;
}
