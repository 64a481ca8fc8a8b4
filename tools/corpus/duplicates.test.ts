import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clustersOf, findDuplicates, resemblesAny, withoutDuplicates } from "./duplicates.ts";
import { allPairsDuplicates } from "./measure/all-pairs.ts";
import { NeighbourIndex } from "./neighbours.ts";
import { cosine, tfIdf } from "./tf-idf.ts";

const word = fc.nat(40).map((number) => `w${number}`);

/** Families of documents that differ by a few words, so that many pairs lie near the threshold. */
const documents = fc
  .array(
    fc.tuple(
      fc.array(word, { maxLength: 60, size: "max" }),
      fc.array(fc.array(word, { maxLength: 3 }), { maxLength: 3 }),
    ),
    { maxLength: 8 },
  )
  .map((families) =>
    families.flatMap(([base, additions]) => [base, ...additions.map((more) => [...base, ...more])]),
  );

describe("the neighbour index", () => {
  it("finds exactly the vectors that a full comparison finds", () => {
    const property = fc.property(documents, fc.constantFrom(0.5, 0.8, 0.95), (all, threshold) => {
      const vectors = tfIdf(all);
      const index = new NeighbourIndex(vectors, threshold);
      for (const query of vectors) {
        const expected = vectors.flatMap((other, place) =>
          cosine(query, other) >= threshold ? [place] : [],
        );
        expect(new Set(index.near(query).map((each) => each.index))).toEqual(new Set(expected));
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("de-duplication", () => {
  it("gives the clusters of an all-pairs search", () => {
    fc.assert(
      fc.property(documents, (all) => {
        expect(findDuplicates(all)).toEqual(allPairsDuplicates(all));
      }),
      { seed: 2 },
    );
  });

  it("joins clusters through a shared member", () => {
    expect(
      clustersOf(6, [
        [4, 2],
        [0, 5],
        [2, 1],
      ]),
    ).toEqual([
      [0, 5],
      [1, 2, 4],
    ]);
  });

  it("keeps one of more copies than there are neighbours", () => {
    const all = [["other"], ...Array.from({ length: 50 }, () => ["fold", "acc", "acc"])];
    expect(withoutDuplicates(all, findDuplicates(all))).toEqual([["other"], ["fold", "acc", "acc"]]);
  });

  it("does not take files without identifiers for copies of each other", () => {
    expect(findDuplicates([[], [], ["x"]])).toEqual([]);
  });

  it("marks only the documents that resemble a reference", () => {
    expect(
      resemblesAny(
        [
          ["a", "b", "c"],
          ["d", "e"],
        ],
        [["c", "b", "a"]],
        0.8,
      ),
    ).toEqual([true, false]);
  });
});
