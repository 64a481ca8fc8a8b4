import { z } from "zod";

// Much teaching code stands in tutorials and notebooks, not in `.ml` files.

const FENCE = /^ *```+ *\{?(?:code-cell\} *)?ocaml(?:top)?\b[^\n]*\n(.*?)^ *```/gms;
const PROMPTED_PHRASE = /^ *# (.*?);;/gms;

/** In a toplevel's transcript, only what follows a prompt is code. */
function phrasesIn(block: string): string[] {
  const prompted = Array.from(block.matchAll(PROMPTED_PHRASE), ([, phrase = ""]) => phrase);
  return prompted.length > 0 ? prompted : [block];
}

export const markdownBlocks = (text: string): string[] =>
  Array.from(text.matchAll(FENCE), ([, block = ""]) => block).flatMap(phrasesIn);

const notebookSchema = z.object({
  metadata: z.object({ kernelspec: z.object({ name: z.string().regex(/ocaml/i) }) }),
  cells: z.array(z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) })),
});

/** Nothing for a notebook that is damaged or in another language. */
export function notebookBlocks(text: string): string[] {
  try {
    const { cells } = notebookSchema.parse(JSON.parse(text));
    return cells.filter((cell) => cell.cell_type === "code").map(({ source }) => [source].flat().join(""));
  } catch {
    return [];
  }
}
