import { cosine, type Vector } from "./tf-idf.ts";

export interface Neighbour {
  index: number;
  similarity: number;
}

/** Rounding must not rule out a pair that is right at the threshold. */
const SLACK = 1e-9;

/**
 * Finds every vector at least `threshold` similar to a query, without comparing all pairs.
 *
 * If the rarest term that two vectors share is t, their cosine is at most the product of the lengths
 * of what each has from t on. So a vector need only be listed under its rarest terms, up to where its
 * remaining length drops below the threshold: a tenth of its squared weight at 0.95. Nothing is missed.
 */
export class NeighbourIndex {
  readonly #threshold: number;
  readonly #vectors: readonly Vector[];
  readonly #postings = new Map<number, { index: number; remaining: number }[]>();

  constructor(vectors: readonly Vector[], threshold: number) {
    this.#threshold = threshold;
    this.#vectors = vectors;
    for (const [index, vector] of vectors.entries()) {
      for (const { term, remaining } of this.#rarestTerms(vector)) {
        const posting = this.#postings.get(term) ?? [];
        posting.push({ index, remaining });
        this.#postings.set(term, posting);
      }
    }
    for (const posting of this.#postings.values()) posting.sort((a, b) => b.remaining - a.remaining);
  }

  /** Nearest first. */
  near(query: Vector): Neighbour[] {
    const candidates = new Set<number>();
    for (const { term, remaining } of this.#rarestTerms(query)) {
      for (const other of this.#postings.get(term) ?? []) {
        if (remaining * other.remaining < this.#threshold - SLACK) break;
        candidates.add(other.index);
      }
    }
    return Array.from(candidates, (index) => ({
      index,
      similarity: cosine(query, this.#vectors[index] ?? query),
    }))
      .filter(({ similarity }) => similarity >= this.#threshold)
      .sort((a, b) => b.similarity - a.similarity || a.index - b.index);
  }

  *#rarestTerms({ terms, weights }: Vector): Generator<{ term: number; remaining: number }> {
    let squared = 1;
    for (const [place, term] of terms.entries()) {
      const remaining = Math.sqrt(Math.max(squared, 0));
      if (remaining < this.#threshold - SLACK) return;
      yield { term, remaining };
      squared -= (weights[place] ?? 0) ** 2;
    }
  }
}
