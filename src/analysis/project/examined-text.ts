import type { CheckedFile } from "../../project/checked-file.ts";
import { mentionsAny } from "../../project/forbidden.ts";
import type { Project } from "../../project/project.ts";
import type { Repair } from "../../repairs/repair.ts";
import type { Joined } from "../../syntax/joined.ts";
import { type Edit, inOrder, type Span, sameSpan, textOf } from "../../syntax/span.ts";
import type { Bounds } from "../blame.ts";
import type { DiagnosedError, Diagnosis, Request } from "../diagnosis.ts";
import { withBorrowed } from "./borrowed.ts";
import { acrossFiles } from "./other-files.ts";
import type { Subject } from "./subject.ts";

const IN_GIVEN_FILE = "This file is given, so the cause is in what it uses from your own files.";

/** Places every span in plain data. One in the glue is left out. */
function placed<T>(value: T, joined: Joined, tidy: (text: string) => string): T {
  if (typeof value === "string") return tidy(value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.flatMap((item) => placed(item, joined, tidy) ?? []) as T;
  const copy = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, key === "insert" ? item : placed(item, joined, tidy)]),
  );
  return ("from" in copy ? joined.placeOf(copy as unknown as Span) : copy) as T;
}

/** The text in which blame and repairs are looked for: a file, with any definitions that it borrows from others. */
export class ExaminedText implements Bounds {
  readonly file: CheckedFile;
  readonly #subject: Subject;
  readonly #forbidden: readonly string[];
  readonly #joined: Joined | undefined;
  readonly #isGiven: boolean;

  constructor(subject: Subject, { forbidden = [] }: Request, borrows: boolean) {
    const { project, file } = subject;
    const borrowing = borrows && project ? withBorrowed(project, file) : undefined;
    this.file = borrowing?.file ?? file;
    this.#joined = borrowing?.joined;
    this.#subject = subject;
    this.#forbidden = forbidden;
    this.#isGiven = project?.graph.isGiven(project.graph.path) ?? false;
  }

  admits(span: Span): boolean {
    const place = this.#joined ? this.#joined.placeOf({ from: span.from, to: span.to } as Span) : span;
    return place !== undefined && (place.file !== undefined || !this.#isGiven);
  }

  allows({ edits, targets }: Repair): boolean {
    const bringsForbidden = (edit: Edit): boolean =>
      mentionsAny(edit.insert, this.#forbidden) &&
      !mentionsAny(textOf(this.file.program.source, edit), this.#forbidden);
    return [...edits, ...targets].every((span) => this.admits(span)) && !edits.some(bringsForbidden);
  }

  /** Spans of the file itself, as they stand here. */
  spansFor<T extends Span>(spans: T[]): T[] {
    return spans.map((span) => this.#joined?.spanFor(span) ?? span);
  }

  /** A diagnosis of this text, as one of the file. */
  inFiles(diagnosis: Diagnosis): Diagnosis {
    const found = this.#joined ? this.#parted(diagnosis, this.#joined) : diagnosis;
    if (!this.#isGiven) return found;
    const isElsewhere = ({ file }: Span): boolean => file !== undefined;
    const errors = found.errors.map((error) => {
      const suspects = error.suspects.filter(isElsewhere);
      return { ...error, suspects, hint: suspects.length > 0 ? error.hint : IN_GIVEN_FILE };
    });
    return {
      ...found,
      errors,
      suspects: errors[0]?.suspects ?? [],
      tokens: found.tokens.filter(isElsewhere),
    };
  }

  #parted(diagnosis: Diagnosis, joined: Joined): Diagnosis {
    const { file, project } = this.#subject as Subject & { project: Project };
    // A copy hides its module, whose types the compiler then prints as `Eval/2.t` or `Library__Eval.t`.
    const tidy = (text: string): string =>
      text.replace(/\b([A-Z][\w']*)\/\d+(?=\.)/g, "$1").replace(/\b([A-Z]\w*?)__(?=[A-Z]\w*\.)/g, "$1.");
    const { errors, tokens, fixes, sketch } = diagnosis;
    const parts = placed({ errors, tokens, fixes, sketch }, joined, tidy);
    const vetted = acrossFiles(project, file);
    const withOwnWords = (error: DiagnosedError): DiagnosedError => {
      const failure = file.failures.find((each) => sameSpan(each.reported(), error.compiler));
      return {
        ...vetted(error),
        compiler: { ...error.compiler, message: failure?.message() ?? error.compiler.message },
      };
    };
    const own = parts.errors.map(withOwnWords);
    const whole = vetted({ fixes: parts.fixes, sketch: parts.sketch });
    const { sketch: _, ...rest } = diagnosis;
    return {
      ...rest,
      ...whole,
      fixes: whole.fixes.filter(({ isComplete }) => isComplete),
      compiler: own[0]?.compiler ?? null,
      suspects: own[0]?.suspects ?? [],
      tokens: inOrder(parts.tokens).sort((a, b) => (a.file ?? "").localeCompare(b.file ?? "")),
      errors: own,
    };
  }
}
