import { arrowsOf, differenceOf, resultAfter, type Type, typeText } from "../compiler/types.ts";
import { ordinal, TypeWords } from "../explain/wording.ts";
import type { CheckedFile } from "../project/checked-file.ts";
import { filled } from "../repairs/blanks.ts";
import type { Question, Suggestion } from "./diagnosis.ts";

/** The second story is close if it has this share of the first's probability, and matters if it has this much. */
const CLOSE = 0.35;
const LEAST_P = 0.12;

/** The type that each name has at the end of the file, once a repair is made. */
function typesAfter(file: CheckedFile, { edits }: Suggestion): Map<string, Type | undefined> {
  const edited = file.edited(filled(edits));
  const types = new Map<string, Type | undefined>();
  for (const definition of edited.program.definitions) {
    const { accepted } = edited.entryOf(definition);
    const isKnown = edited.isSound(definition) && !accepted.isWeak;
    for (const { name, type } of accepted.values(edited.scope)) types.set(name, isKnown ? type() : undefined);
  }
  return types;
}

/** The one part in which two types of a name differ, as a verb and the two candidates. Else the whole types. */
function contrastOf(a: Type, b: Type): [verb: string, Type, Type, where: string] {
  const [ours, theirs] = [arrowsOf(a), arrowsOf(b)];
  if (ours.length !== theirs.length || ours.length === 0) return ["be", a, b, ""];
  const results = [a, b].map((type) => resultAfter(type, ours.length)) as [Type, Type];
  if (differenceOf(...results)) return ["give", ...results, ""];
  const pairs = ours.map(({ parameter }, index): [Type, Type] => [
    parameter,
    theirs[index]?.parameter ?? parameter,
  ]);
  const index = pairs.findIndex((pair) => differenceOf(...pair));
  return ["take", ...(pairs[index] ?? [a, b]), ours.length > 1 ? ` as its ${ordinal(index)} argument` : ""];
}

/** What would part the two likeliest repairs, if they are close and give some name different types. */
export function questionOn(file: CheckedFile, [first, second]: readonly Suggestion[]): Question | undefined {
  if (!first || !second || second.p < Math.max(LEAST_P, CLOSE * first.p)) return undefined;
  const others = typesAfter(file, second);
  for (const [name, own] of typesAfter(file, first)) {
    const other = others.get(name);
    if (!own || !other || !/^[a-z]/.test(name) || !differenceOf(own, other)) continue;
    if ([own, other].some((type) => typeText(type).includes("..."))) continue;
    const [verb, a, b, where] = contrastOf(own, other);
    const [ours, theirs] = [a, b].map((type) => new TypeWords(false).noun(type)) as [string, string];
    return {
      text: `Should \`${name}\` ${verb} ${ours} or ${theirs}${where}?`,
      answers: [
        { text: ours, expected: `val ${name} : ${typeText(own)}` },
        { text: theirs, expected: `val ${name} : ${typeText(other)}` },
      ],
    };
  }
  return undefined;
}
