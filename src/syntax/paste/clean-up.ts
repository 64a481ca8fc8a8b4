import { applyEdits, type Edit, inOrder, overlaps, spanBefore } from "../span.ts";
import { colourEdits } from "./colours.ts";
import { fenceEdits } from "./fences.ts";
import { transcriptEdits } from "./transcript.ts";
import { typographyEdits } from "./typography.ts";

/** Everything that copying did to a text, undone. */
export interface CleanUp {
  /** What came along with the code, in a sentence or two for each kind. */
  cause: string;
  title: string;
  /** In order. */
  edits: Edit[];
}

const colours = (text: string): CleanUp => ({
  cause: "This code has a terminal's colour codes in it, such as `[0m`. OCaml cannot read them.",
  title: "Remove the colour codes",
  edits: colourEdits(text),
});

const fences = (text: string): CleanUp => ({
  cause: "This code still has the backtick lines of a Markdown code block around it.",
  title: "Keep only the code",
  edits: fenceEdits(text),
});

const transcript = (text: string): CleanUp => ({
  cause: "This is a toplevel transcript. Its `#` prompts and OCaml's answers are not part of the program.",
  title: "Keep only what was typed",
  edits: transcriptEdits(text),
});

function typography(text: string): CleanUp {
  const replacements = typographyEdits(text);
  const names = new Intl.ListFormat("en-GB").format(new Set(replacements.map(({ name }) => name)));
  return {
    cause: `This code has ${names}, as text from slides, PDFs and other programs can. OCaml cannot read them.`,
    title: "Use plain characters",
    edits: replacements.map(({ from, to, insert }) => ({ from, to, insert })),
  };
}

/** Outermost first: a transcript with curly quotes may stand in a fence. */
const LAYERS = [fences, transcript, typography];

/** Hides what the edits remove from the next layer, and keeps every offset. */
const blanked = (text: string, edits: readonly Edit[]): string =>
  applyEdits(
    text,
    edits.map(({ from, to }) => ({ from, to, insert: text.slice(from, to).replace(/[^\n]/g, " ") })),
  );

/** A later layer may remove a stretch that an earlier one had removed part of. */
function merged(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of inOrder(edits)) {
    const last = result.at(-1);
    if (last && overlaps(last, edit)) last.to = Math.max(last.to, edit.to);
    else result.push({ ...edit });
  }
  return result;
}

export function cleanUpOf(source: string): CleanUp | undefined {
  // Colour codes take no room on a terminal, so the other layers are looked for in the text without them.
  const coloured = colours(source);
  const found = coloured.edits.length > 0 ? [coloured] : [];
  let text = applyEdits(source, coloured.edits);
  for (const find of LAYERS) {
    const layer = find(text);
    if (layer.edits.length === 0) continue;
    found.push({
      ...layer,
      edits: layer.edits.map((edit) => ({ ...edit, ...spanBefore(edit, coloured.edits) })),
    });
    text = blanked(text, layer.edits);
  }
  const [first] = found;
  if (!first) return undefined;
  return {
    cause: found.map(({ cause }) => cause).join(" "),
    title: found.length > 1 ? "Clean up the pasted code" : first.title,
    edits: merged(found.flatMap(({ edits }) => edits)),
  };
}
