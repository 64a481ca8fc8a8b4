import { isBlameable } from "../../src/compiler/status.ts";
import type { CheckedFile } from "../../src/project/checked-file.ts";
import type { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import { isCandidate } from "../../src/rank/input/reading.ts";
import { applyEdits, contains, type Edit, inOrder, type Span, spanAfter } from "../../src/syntax/span.ts";
import { ancestors, descendants, nodeAround } from "../../src/syntax/tree.ts";
import type { CorpusProgram } from "../corpus/programs.ts";
import { digest } from "../shared/digest.ts";
import { annotated } from "./annotate.ts";
import type { Mistake } from "./mistake.ts";
import { Random } from "./random.ts";
import { SLIPS } from "./slips.ts";
import { type Damage, Spot } from "./spot.ts";

/** Some courses ask for annotations everywhere, and little of the corpus has them. */
const ANNOTATED = 0.15;
const TWO_AT_ONCE = 0.12;
/** A misunderstanding, unlike a slip of the hand, is repeated wherever it can be. */
const HABITUAL = 0.15;
const MOST_REPEATS = 3;
/** The chance of keeping a damaged program that still checks, but no longer has its types. */
const AGAINST_EXPECTED = 0.6;
const ATTEMPTS_PER_MISTAKE = 3;

const touch = (a: readonly Edit[], b: readonly Edit[]): boolean =>
  a.some((x) => b.some((y) => x.from <= y.to && y.from <= x.to));

function spansToBlame({ edits, around }: Damage, all: readonly Edit[]): Span[] {
  if (around) return around.map((span) => spanAfter(span, all));
  return edits.map((edit) => {
    const { from } = spanAfter(
      edit,
      all.filter((other) => other !== edit),
    );
    return {
      from: from + (/^[\s]*(: )?/.exec(edit.insert)?.[0].length ?? 0),
      to: from + edit.insert.trimEnd().length,
    };
  });
}

/** The smallest suspect around each span. */
function labelOf({ program }: CheckedFile, spans: readonly Span[]): [number, number][] {
  const nodes = spans.flatMap((span) => {
    const definition = program.definitions.find((each) => contains(each, span));
    const node = definition && nodeAround(definition.tree, span);
    return (node && [node, ...ancestors(node)].find(isCandidate)) ?? [];
  });
  return inOrder([...new Set(nodes)]).map(({ from, to }) => [from, to]);
}

function damagesIn(file: CheckedFile, random: Random): Map<string, Damage[]> {
  const byKind = new Map<string, Damage[]>();
  for (const definition of file.program.definitions) {
    for (const node of descendants(definition.tree)) {
      const spot = new Spot(file, definition, node, random);
      for (const [kind, [, slip]] of Object.entries(SLIPS)) {
        for (const damage of slip(spot)) byKind.set(kind, [...(byKind.get(kind) ?? []), damage]);
      }
    }
  }
  return byKind;
}

/** Breaks well-typed programs, steering towards the mix of kinds in `SLIPS`. */
export class Generator {
  readonly #checker: Checker;
  readonly #seed: number;
  readonly #made = new Map<string, number>();
  #total = 0;

  constructor(checker: Checker, seed: number) {
    this.#checker = checker;
    this.#seed = seed;
  }

  /** Up to `most` distinct mistakes. */
  breakProgram(program: CorpusProgram, most: number): Mistake[] {
    const random = new Random(`${this.#seed} ${program.id}`);
    const plain = checkFile(this.#checker, { text: program.source });
    if (plain.failures.length > 0) return [];
    const file = random.chance(ANNOTATED) ? annotated(plain) : plain;
    const unused = damagesIn(file, random);
    const mistakes = new Map<string, Mistake>();
    const proven: [string, Damage][] = [];
    for (let attempt = 0; attempt < most * ATTEMPTS_PER_MISTAKE && mistakes.size < most; attempt++) {
      const kinds = [...unused].flatMap(([kind, damages]) => (damages.length > 0 ? [kind] : []));
      const kind = random.weighted(kinds, (each) => this.#demandFor(each));
      const damages = unused.get(kind ?? "") ?? [];
      const [damage] = damages.splice(Math.floor(random.fraction() * damages.length), 1);
      if (!kind || !damage) break;

      let mistake = this.#apply(program, file, kind, [damage]);
      if (mistake) {
        const [otherKind, other] = (random.chance(TWO_AT_ONCE) && random.pick(proven)) || [];
        if (other && !touch(other.edits, damage.edits)) {
          mistake = this.#apply(program, file, `two: ${kind} + ${otherKind}`, [damage, other]);
        } else if (random.chance(HABITUAL)) {
          const habit = this.#repeated(program, file, damage, damages);
          if (habit.length > 1) mistake = this.#apply(program, file, `habit: ${kind}`, habit) ?? mistake;
        }
        proven.push([kind, damage]);
      } else if (random.chance(AGAINST_EXPECTED)) {
        mistake = this.#apply(program, file, kind, [damage], this.#signaturesOf(file));
      }
      if (!mistake) continue;
      mistakes.set(mistake.bad, mistake);
      this.#made.set(kind, (this.#made.get(kind) ?? 0) + 1);
      this.#total++;
    }
    return [...mistakes.values()];
  }

  /** A damage, and the nearest others of its kind that are errors on their own. */
  #repeated(program: CorpusProgram, file: CheckedFile, first: Damage, others: readonly Damage[]): Damage[] {
    const distance = ({ edits }: Damage): number =>
      Math.abs((edits[0]?.from ?? 0) - (first.edits[0]?.from ?? 0));
    const habit = [first];
    for (const other of others.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_REPEATS)) {
      const isApart = !habit.some(({ edits }) => touch(edits, other.edits));
      if (isApart && this.#apply(program, file, "", [other])) habit.push(other);
    }
    return habit;
  }

  /** A kind that few programs allow is favoured wherever it is possible. */
  #demandFor(kind: string): number {
    const weight = SLIPS[kind]?.[0] ?? 0;
    const weights = Object.values(SLIPS).reduce((sum, [each]) => sum + each, 0);
    const shortfall = ((weight / weights) * this.#total + 1) / ((this.#made.get(kind) ?? 0) + 1);
    return weight * Math.min(30, shortfall ** 4);
  }

  #signaturesOf(file: CheckedFile): string {
    const lines = file.program.definitions.flatMap((definition) => {
      const { accepted } = file.entryOf(definition);
      return definition.kind === "let" && !accepted.isWeak ? [accepted.signature(file.scope)] : [];
    });
    return lines.join("\n");
  }

  #apply(
    program: CorpusProgram,
    file: CheckedFile,
    kind: string,
    damages: Damage[],
    expected?: string,
  ): Mistake | undefined {
    const edits = damages.flatMap((damage) => damage.edits);
    const bad = applyEdits(file.program.source, edits);
    const broken = checkFile(this.#checker, { text: bad, expected });
    const { failures } = broken;
    const isSameShape = broken.program.definitions.length === file.program.definitions.length;
    if (failures.length === 0 || !failures.every(isBlameable) || !isSameShape) return undefined;
    const blame = labelOf(
      broken,
      damages.flatMap((damage) => spansToBlame(damage, edits)),
    );
    if (blame.length === 0) return undefined;
    return {
      id: digest(bad).slice(0, 12),
      kind,
      split: program.split,
      bad,
      fix: file.program.source,
      blame,
      expected,
    };
  }
}
