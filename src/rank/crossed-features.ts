import type { Features } from "./features.ts";

// Features that are made of others.

const STAGED = /^(place(:.*)?|cost|added|dropped|awkwardness|slips|composed)$/;

const namesOf = (features: Features, prefix: string): string[] =>
  Object.keys(features).filter((name) => name.startsWith(prefix));

/** A rule is believed more at some places than at others, and the longer search weighs cost and place in its own way. */
export function crossed(features: Features, isSearched = false): Features {
  const made: Features = { ...features };
  for (const rule of namesOf(features, "rule:")) {
    made[`${rule} ${features["overlaps-compiler's"] ? "near" : "far"}`] = 1;
    made[`${rule} place`] = ((features["place:within"] ?? 0) + 2) / 4;
    for (const target of namesOf(features, "target:")) made[`${rule} ${target}`] = 1;
  }
  for (const [name, value] of Object.entries(features))
    if (isSearched && STAGED.test(name)) made[`searched:${name}`] = value;
  return made;
}

export interface Rival {
  features: Features;
  /** The same for repairs of one place. */
  place: string;
  isOffered: boolean;
}

/** Many ways to mend one place make none of them likelier, and where much compiles, a mere beginning is seldom right. */
export function amongRivals(rivals: readonly Rival[]): Features[] {
  const kindOf = ({ features, place }: Rival): string => [place, ...namesOf(features, "rule:")].join();
  const offered = rivals.filter(({ isOffered }) => isOffered);
  const counts = new Map<string, number>();
  for (const key of offered.flatMap((each) => [each.place, kindOf(each)]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return rivals.map((each) => ({
    ...each.features,
    "rivals:alike": Math.log(counts.get(kindOf(each)) ?? 1),
    "rivals:here": Math.log(counts.get(each.place) ?? 1),
    [`rivals:${each.isOffered ? "of-whole" : "of-unfinished"}`]: Math.log1p(offered.length) / 2,
  }));
}
