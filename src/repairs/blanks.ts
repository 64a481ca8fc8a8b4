import { head } from "../compiler/types.ts";
import { type NewCode, placeAfter } from "../evidence/what-if.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import { nameOf, visibleAt } from "../syntax/bindings.ts";
import { blanksIn, withBlanksAs } from "../syntax/blanks.ts";
import { contains, type Edit } from "../syntax/span.ts";
import { nodeAround } from "../syntax/tree.ts";

// The blanks of a sketch.

export interface Blank {
  type: string;
  /** The local names, then the file's, that have that type there. */
  inScope: string[];
}

export const FILLED = "(assert false)";

/** A sketch's edits as the compiler can read them. */
export const filled = (edits: readonly Edit[]): Edit[] =>
  edits.map((edit) => ({ ...edit, insert: withBlanksAs(edit.insert, () => FILLED) }));

/** Where the blanks stand in edits that have been filled. */
export const filledBlanks = (edits: readonly Edit[]): NewCode[] =>
  edits.flatMap((edit) =>
    [...edit.insert.matchAll(/\(assert false\)/g)].map(({ index }) => ({
      edit,
      from: index,
      to: index + FILLED.length,
    })),
  );

const MOST_NAMES = 8;

export function blanksOf(file: CheckedFile, sketched: readonly Edit[]): Blank[] {
  const edits = filled(sketched);
  const edited = file.edited(edits);
  const { compiler, source, definitions } = edited.program;
  const types = sketched.flatMap(({ insert }) => blanksIn(insert));
  return filledBlanks(edits).map((blank, index): Blank => {
    const span = placeAfter(blank, edits);
    const definition = definitions.find((each) => contains(each, span));
    const wanted = definition && edited.isSound(definition) ? edited.typeOf(definition, span) : undefined;
    const type = types[index]?.type ?? "";
    if (!definition || !wanted) return { type, inScope: [] };
    const local = visibleAt(nodeAround(definition.tree, span)).map((binder) => ({
      name: nameOf(source, binder),
      type: () => edited.typeOf(definition, binder),
    }));
    const earlier = definitions
      .filter(({ from }) => from < definition.from)
      .flatMap((each) => edited.entryOf(each).accepted.values(edited.scope));
    const candidates = [...local, ...earlier.reverse()].filter(
      ({ name }, at, all) => all.findIndex((other) => other.name === name) === at,
    );
    const suitable = candidates.filter((candidate) => {
      const own = candidate.type();
      return own !== undefined && head(own) === head(wanted) && !compiler.conflictOf([wanted, own]);
    });
    return { type, inScope: suitable.slice(0, MOST_NAMES).map(({ name }) => name) };
  });
}
