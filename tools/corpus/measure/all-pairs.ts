import { clustersOf, SIMILARITY } from "../duplicates.ts";
import { fileName } from "../source-file.ts";
import { readClusters, readFiles } from "../stages.ts";
import { table, withShare } from "../tables.ts";
import { cosine, tfIdf } from "../tf-idf.ts";
import type { Settings } from "../workspace.ts";

/** The clusters that comparing every pair gives, with no index and no limit on neighbours. */
export function allPairsDuplicates(documents: readonly (readonly string[])[]): number[][] {
  const vectors = tfIdf(documents);
  const links = vectors.flatMap((vector, a) =>
    vectors
      .slice(0, a)
      .flatMap((other, b): [number, number][] => (cosine(vector, other) >= SIMILARITY ? [[a, b]] : [])),
  );
  return clustersOf(vectors.length, links);
}

/** For each file in a cluster, all of that cluster. */
const companions = (clusters: readonly string[][]): Map<string, string> =>
  new Map(clusters.flatMap((cluster) => cluster.map((name) => [name, cluster.join("\n")])));

export function measureDuplicates(settings: Settings): string {
  const files = readFiles(settings);
  const names = files.map(fileName);
  const clusters = allPairsDuplicates(files.map(({ identifiers }) => identifiers));
  const exact = companions(clusters.map((cluster) => cluster.map((index) => names[index] ?? "")));
  const found = companions(readClusters(settings));
  const row = (label: string, some: readonly string[]): [string, number, string] => [
    label,
    some.length,
    withShare(some.filter((name) => found.get(name) === exact.get(name)).length, some.length),
  ];
  return table("Duplicates against an all-pairs search", [
    ["", "files", "with the same cluster, or none in both"],
    row("All", names),
    row(
      "Duplicates by either search",
      names.filter((name) => found.has(name) || exact.has(name)),
    ),
  ]);
}
