/** A sparse vector of length 1, or an empty one. Terms ascend, and a rarer term has a lower number. */
export interface Vector {
  terms: Int32Array;
  weights: Float64Array;
}

interface Word {
  term: number;
  /** How many documents have it. */
  frequency: number;
  /** The last of them so far, and its count there. A map for each document costs far more memory. */
  document: number;
  count: number;
}

export function tfIdf(documents: readonly (readonly string[])[]): Vector[] {
  const vocabulary = new Map<string, Word>();
  const bags = documents.map((spellings, document) => {
    const words: Word[] = [];
    for (const spelling of spellings) {
      let word = vocabulary.get(spelling);
      if (!word) {
        word = { term: 0, frequency: 0, document: -1, count: 0 };
        vocabulary.set(spelling, word);
      }
      if (word.document !== document) {
        word.document = document;
        word.count = 0;
        word.frequency++;
        words.push(word);
      }
      word.count++;
    }
    return { words, counts: words.map(({ count }) => count) };
  });
  const byRarity = [...vocabulary.values()].sort((a, b) => a.frequency - b.frequency);
  for (const [term, word] of byRarity.entries()) word.term = term;
  const weightOf = new Float64Array(byRarity.length);
  return bags.map(({ words, counts }) => {
    for (const [place, { term, frequency }] of words.entries()) {
      // The added one keeps a word that is in every document from weighing nothing.
      weightOf[term] = (counts[place] ?? 0) * Math.log((documents.length + 1) / frequency);
    }
    const terms = new Int32Array(words.map(({ term }) => term)).sort();
    const weights = new Float64Array(terms).map((term) => weightOf[term] ?? 0);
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
