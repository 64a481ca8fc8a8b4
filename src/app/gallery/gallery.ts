import type { Deck } from "../formats/deck.ts";
import type { Example, Topic } from "./example.ts";
import { EFFECTS } from "./topics/effects.ts";
import { FUNCTIONS } from "./topics/functions.ts";
import { LIMITS } from "./topics/limits.ts";
import { LISTS } from "./topics/lists.ts";
import { RECURSION } from "./topics/recursion.ts";
import { VALUES } from "./topics/values.ts";
import { VARIANTS } from "./topics/variants.ts";

export const TOPICS: Topic[] = [RECURSION, VALUES, FUNCTIONS, LISTS, EFFECTS, VARIANTS, LIMITS];

export const EXAMPLES: Example[] = TOPICS.flatMap(({ examples }) => examples);

/** What a first visit shows. */
export const OPENING_EXAMPLE = EXAMPLES[0] as Example;

export const GALLERY_DECK: Deck = { title: "Gallery", programs: EXAMPLES };

export const PRACTICE_DECK: Deck = {
  ...GALLERY_DECK,
  programs: EXAMPLES.map((each) => ({ ...each, examples: each.checks?.join("\n") })),
};

export const exampleWith = (source: string): Example | undefined =>
  EXAMPLES.find((each) => each.source === source);
