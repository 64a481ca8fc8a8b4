import { digest } from "../shared/digest.ts";
import { NeighbourIndex } from "./neighbours.ts";
import { tfIdf, type Vector } from "./tf-idf.ts";

export const SIMILARITY = 0.95;
const NEIGHBOURS = 10;

/** The connected groups of two or more, each ascending, in the order of their first members. */
export function clustersOf(count: number, links: Iterable<readonly [number, number]>): number[][] {
  const parents = Array.from({ length: count }, (_, index) => index);
  const rootOf = (start: number): number => {
    let index = start;
    for (let parent = parents[index] ?? index; parent !== index; parent = parents[index] ?? index) {
      index = parents[index] = parents[parent] ?? parent;
    }
    return index;
  };
  for (const [a, b] of links) parents[rootOf(a)] = rootOf(b);
  const groups = new Map<number, number[]>();
  for (let index = 0; index < count; index++) {
    const group = groups.get(rootOf(index)) ?? [];
    group.push(index);
    groups.set(rootOf(index), group);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function* nearLinks(vectors: readonly Vector[]): Generator<[number, number]> {
  // Exact copies are searched for once: a thousand of them would cost a million comparisons.
  const firstWith = new Map<string, number>();
  const distinct: Vector[] = [];
  const places: number[] = [];
  for (const [place, vector] of vectors.entries()) {
    if (vector.terms.length === 0) continue;
    const key = digest(vector.terms, vector.weights);
    const first = firstWith.get(key);
    if (first !== undefined) {
      yield [first, place];
      continue;
    }
    firstWith.set(key, place);
    distinct.push(vector);
    places.push(place);
  }
  const index = new NeighbourIndex(distinct, SIMILARITY);
  for (const [own, vector] of distinct.entries()) {
    const others = index.near(vector).filter((neighbour) => neighbour.index !== own);
    for (const other of others.slice(0, NEIGHBOURS)) yield [places[own] ?? 0, places[other.index] ?? 0];
  }
}

/** CD4Py's method, on each document's identifiers. The first member of a cluster is the one to keep. */
export const findDuplicates = (documents: readonly (readonly string[])[]): number[][] =>
  clustersOf(documents.length, nearLinks(tfIdf(documents)));

export function withoutDuplicates<T>(items: readonly T[], clusters: readonly number[][]): T[] {
  const dropped = new Set(clusters.flatMap((cluster) => cluster.slice(1)));
  return items.filter((_, index) => !dropped.has(index));
}

/** For each document, whether it is at least `threshold` similar to one of the references. */
export function resemblesAny(
  documents: readonly (readonly string[])[],
  references: readonly (readonly string[])[],
  threshold: number,
): boolean[] {
  const vectors = tfIdf([...documents, ...references]);
  const index = new NeighbourIndex(vectors.slice(documents.length), threshold);
  return vectors.slice(0, documents.length).map((vector) => index.near(vector).length > 0);
}
