import { filesOf, type Texts } from "../../project/testing.ts";
import { applyEdits, type Edit, type Span, textOf } from "../../syntax/span.ts";
import { diagnosisOf } from "../diagnose.ts";
import type { Diagnosis, Request, Stage } from "../diagnosis.ts";
import { checker, shippedModel } from "../testing.ts";

// For tests: the diagnosis of a project's files.

type Options = Partial<Request> & { given?: string[]; until?: Stage };

export async function diagnosedIn(texts: Texts, path: string, options: Options = {}): Promise<Diagnosis> {
  const { given, until = "checked", ...rest } = options;
  const request = { source: texts[path] ?? "", path, files: filesOf(texts, given), ...rest };
  return diagnosisOf(request, { checker, model: await shippedModel() }, until);
}

/** For each file with errors, the code that the compiler points at, after the cause if there is one. */
export async function errorsIn(texts: Texts): Promise<Record<string, string[]>> {
  const found: Record<string, string[]> = {};
  for (const [path, text] of Object.entries(texts).filter(([path]) => /\.mli?$/.test(path))) {
    const { errors, refusal } = await diagnosedIn(texts, path);
    const places = errors.map(({ cause, compiler }) => (cause ? `${cause}: ` : "") + textOf(text, compiler));
    if (refusal || places.length > 0) found[path] = refusal ? [refusal] : places;
  }
  return found;
}

export const codeAt = (texts: Texts, path: string, span: Span): string =>
  textOf(texts[span.file ?? path] ?? "", span);

export const edited = (texts: Texts, path: string, edits: readonly Edit[]): Texts =>
  Object.fromEntries(
    Object.entries(texts).map(([each, text]) => [
      each,
      applyEdits(
        text,
        edits.filter(({ file = path }) => file === each),
      ),
    ]),
  );
