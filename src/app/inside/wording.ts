import type { ShownPosition } from "../../analysis/diagnosis.ts";
import { type Span, sameSpan } from "../../syntax/span.ts";
import { quoted } from "../verdicts/wording.ts";

const LONGEST_LABEL = 20;

export const isText = (input: readonly ShownPosition[]): boolean =>
  input[0]?.features.includes("text-only") ?? false;

export const standsFor = ({ candidate }: ShownPosition, suspect: Span): boolean =>
  candidate !== undefined && candidate.file === suspect.file && sameSpan(candidate, suspect);

/** A position's own tokens, with a gap where other positions' stand between them; or else its kind. */
export function labelOf(source: string, { tokens, features }: ShownPosition): string {
  const kind = features.find((feature) => feature.startsWith("kind:"))?.slice("kind:".length) ?? "";
  const text = tokens
    .map(({ from, to }, index) => {
      const between = source.slice(tokens[index - 1]?.to ?? from, from);
      return (between.trim() ? " … " : between) + source.slice(from, to);
    })
    .join("");
  return text ? quoted(text, { from: 0, to: text.length }, LONGEST_LABEL) : kind;
}

const PLACES: Record<string, string> = {
  here: "The compiler points at it.",
  "about-here": "The compiler points at a part of it.",
  around: "The compiler points at a part of it.",
  inside: "It is a part of what the compiler points at.",
  before: "The compiler stops later on.",
  after: "The compiler stops before it.",
  "in-later-definition": "The compiler stops in a later definition.",
};

const OTHER_USERS: Record<string, string> = {
  "accept-cast": "Other code accepts a change of its type.",
  "accept-hole": "Other code accepts its removal.",
  object: "Other code would break if it changed.",
};

const SHAPES: Record<string, string> = {
  variable: "any type",
  named: "a named type",
  function: "a function",
  tuple: "a tuple",
  format6: "a format string",
};

const shape = (name: string): string => SHAPES[name] ?? `${/^[aeio]/.test(name) ? "an" : "a"} \`${name}\``;

function effect(change: string, outcome: string): string | undefined {
  if (outcome === "clears") return `${change} clears the error.`;
  if (outcome === "stays") return `${change} leaves the error as it is.`;
  if (outcome === "breaks") return `${change} brings a new error.`;
  return outcome.startsWith("moves") ? `${change} moves the error.` : undefined;
}

const WORDINGS: Record<string, (value: string) => string | undefined> = {
  error: (place) => PLACES[place],
  hole: (outcome) => effect("Replacing it with a hole", outcome),
  cast: (outcome) => effect("Letting it pass for any type", outcome),
  found: (name) => `By itself it is ${shape(name)}.`,
  wanted: (name) => `Its place asks for ${shape(name)}.`,
  "other-users": (verdict) => OTHER_USERS[verdict],
  strands: (count) => (count === "0" ? undefined : "Without it, a variable would go unused."),
  "repair-cost": () => "A small edit here makes the error go away.",
  "repair-gap": (gap) => `That is ${gap === "best" ? "" : "not "}the cheapest repair that was found.`,
};

/** Those of a position's features that are the compiler's evidence, as sentences. */
export const evidenceInWords = (features: readonly string[]): string[] =>
  Object.entries(WORDINGS).flatMap(([family, word]) => {
    const feature = features.find((each) => each.startsWith(`${family}:`));
    return (feature && word(feature.slice(family.length + 1))) ?? [];
  });
