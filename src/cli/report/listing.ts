import { positionOf, type Span } from "../../syntax/span.ts";
import { frame, placeOf } from "./frame.ts";
import { oneLine, type Style } from "./style.ts";

/** The file that an error is in, and how to show it. */
export interface Listing {
  file: string;
  source: string;
  /** The texts of the other files that its spans lie in. */
  others?: ReadonlyMap<string, string>;
  style: Style;
  hintsOnly?: boolean;
  /** Adds the steps and the lesson. */
  explains?: boolean;
}

export const sourceOf = ({ file }: Pick<Span, "file">, { source, others }: Listing): string =>
  (file === undefined ? source : others?.get(file)) ?? "";

export const placeIn = (span: Span, listing: Listing): string =>
  placeOf(span.file ?? listing.file, sourceOf(span, listing), span);

export const lineOf = (span: Span, listing: Listing): number =>
  positionOf(sourceOf(span, listing), span.from).line;

/** " of lib/eval.ml", for a span in another file. */
export const ofFile = ({ file }: Span): string => (file === undefined ? "" : ` of ${oneLine(file)}`);

/** Code from another file stands under that file's name. */
export const headed = (file: string | undefined, code: string, { style }: Listing): string =>
  file === undefined ? code : `${style.colours.bold(`  ${oneLine(file)}`)}\n${code}`;

/** Where an error has code in two files, each frame names its own. */
export const framed = (span: Span, mark: "^" | "~", listing: Listing): string =>
  headed(
    span.file ?? (listing.others?.size ? listing.file : undefined),
    frame(sourceOf(span, listing), span, mark, listing.style),
    listing,
  );
