import type { FileResult } from "../batch.ts";

/** JSON lets these stand as they are, but terminals obey them, and some readers break lines at them. */
const TROUBLESOME = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export const jsonLine = ({ file, answer }: FileResult): string =>
  JSON.stringify({ file, ...answer }).replace(
    TROUBLESOME,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
