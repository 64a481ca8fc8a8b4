import type { Style } from "./style.ts";

/** The file that an error is in, and how to show it. */
export interface Listing {
  file: string;
  source: string;
  style: Style;
  hintsOnly?: boolean;
  /** Adds the steps and the lesson. */
  explains?: boolean;
}
