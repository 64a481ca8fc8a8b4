/** Named numbers, which the ranking weighs. */
export type Features = Record<string, number>;

export const flags = (names: readonly (string | false | undefined)[]): Features =>
  Object.fromEntries(names.flatMap((name) => (name ? [[name, 1]] : [])));
