import type { CheckedFile } from "../../project/checked-file.ts";
import type { Project } from "../../project/project.ts";
import { filled } from "../../repairs/blanks.ts";
import { memoised } from "../../syntax/lazy.ts";
import { applyEdits, type Edit, overlaps } from "../../syntax/span.ts";
import type { Fix, Suggestion } from "../diagnosis.ts";
import { certified, type Offer } from "../fixes.ts";

/** Each costs a check of a whole file. */
const MOST_USERS_ASKED = 8;

/**
 * Holds what was found on copies of other files' definitions to the files themselves. A repair of another file is kept
 * only if it brings no error there, or in the other files that use what it edits.
 */
export function acrossFiles(project: Project, file: CheckedFile): <T extends Offer>(offer: T) => T {
  const { graph } = project;
  const errorsIn = (within: Project, path: string): number =>
    within.held(undefined, path).file.failures.length;
  const errorsBefore = memoised((path: string) => errorsIn(project, path));

  function usersOf(path: string, edits: readonly Edit[]): string[] {
    const edited = graph
      .sourceAt(path)
      .program()
      .definitions.filter((each) =>
        edits.some((edit) => overlaps({ from: edit.from - 1, to: edit.to + 1 }, each)),
      );
    const mayUse = (text: string): boolean =>
      edited.some(({ kind, defines }) => kind !== "let" || defines.some(({ name }) => text.includes(name)));
    return graph.sourcePaths.filter(
      (other) =>
        /\.ml$/i.test(other) &&
        other !== graph.path &&
        mayUse(graph.files.get(other)?.text ?? "") &&
        (graph.dependsOn(graph.layout.moduleAt(other), graph.layout.moduleAt(path)) ||
          graph.withUsed(other).includes(path)),
    );
  }

  const verdictOn = memoised((json: string): Pick<Fix, "signature" | "isComplete"> | undefined => {
    const all = filled(JSON.parse(json) as Edit[]);
    const paths = [...new Set(all.map((edit) => edit.file ?? graph.path))];
    const editsOf = (path: string): Edit[] => all.filter((edit) => (edit.file ?? graph.path) === path);
    const after = project.changed(
      new Map(paths.map((path) => [path, applyEdits(graph.files.get(path)?.text ?? "", editsOf(path))])),
    );
    const others = paths.filter((path) => path !== graph.path);
    const users = new Set([...others, ...others.flatMap((path) => usersOf(path, editsOf(path)))]);
    if ([...users].slice(0, MOST_USERS_ASKED).some((path) => errorsIn(after, path) > errorsBefore(path)))
      return undefined;
    const expected = { ...file.expectations, items: file.expectations.items.filter(({ span }) => span) };
    const signatureIn = (path: string): string =>
      certified(path === graph.path ? file : project.held(undefined, path).file, {
        title: "",
        hint: "",
        p: 0,
        edits: editsOf(path),
      }).signature;
    return {
      signature: paths.map(signatureIn).filter(Boolean).join("\n"),
      isComplete: after.held(expected).file.failures.length === 0,
    };
  });

  function vetted<T extends Suggestion>(suggestion: T): T[] {
    if (suggestion.edits.every((edit) => !edit.file)) return [suggestion];
    const verdict = verdictOn(JSON.stringify(suggestion.edits));
    return verdict ? [{ ...suggestion, ...("isComplete" in suggestion && verdict) }] : [];
  }

  return ({ sketch, ...offer }) => {
    const [kept] = sketch ? vetted(sketch) : [];
    return { ...offer, fixes: offer.fixes.flatMap(vetted), ...(kept && { sketch: kept }) } as never;
  };
}
