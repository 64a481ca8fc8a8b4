import type { Scope } from "../compiler/bundle.ts";
import type { Accepted, CompileError } from "../compiler/results.ts";
import { typeText } from "../compiler/types.ts";
import { placeAfter } from "../evidence/what-if.ts";
import { type CheckedFile, stubsFor } from "../project/checked-file.ts";
import { type Definition, valuesOf } from "../syntax/definition.ts";
import {
  applyEdits,
  contains,
  type Edit,
  inOrder,
  type Message,
  positionOf,
  shifted,
  spanBefore,
  textOf,
} from "../syntax/span.ts";
import { tokenIndexAt } from "../syntax/tokens.ts";
import { FILLED, filled, filledBlanks } from "./blanks.ts";
import { awkwardnessOf } from "./verify.ts";

const MOST_PHRASES = 6;
const MOST_LACKING = 6;
const MOST_USERS = 3;

const namesIn = (text: string): string[] =>
  text.replaceAll(FILLED, "").match(/(?<![\w'.])[a-z][\w']*/g) ?? [];

/** Warning 20 is about an argument of a value of every type, as blanks and unknown names are. */
const isTelling = ({ message }: Message): boolean => !message.startsWith("Warning 20");

/** What the compiler makes of an excerpt after some edits. */
export interface Outcome {
  /** The first error, placed in the unedited file. */
  error?: CompileError;
  /** Unknown values, which were given every type so that the check could go on. */
  lacking: string[];
  /** How many of those the excerpt has named before, so that they are only out of reach. */
  outOfReach: number;
  /** The type of each blank. */
  blanks: string[];
  /** Signs that the code checks only by chance: warnings, odd types and unused names. */
  faults: Record<string, number>;
  /** A later definition, which checked while this one was set aside, no longer does. */
  usersObject?: boolean;
}

/** The part of a program in which a guess is tried. Its spans count from its own start. */
export class Excerpt {
  readonly file: CheckedFile;
  readonly offset: number;
  readonly text: string;
  readonly firstLine: number;
  readonly #first: Definition;

  constructor(file: CheckedFile, first: Definition, to: number) {
    const { source } = file.program;
    this.file = file;
    this.#first = first;
    // The indentation comes along, so that columns can be compared.
    this.offset =
      first.from - (/[ \t]*$/.exec(source.slice(Math.max(0, first.from - 200), first.from))?.[0].length ?? 0);
    this.text = source.slice(this.offset, to);
    this.firstLine = positionOf(source, this.offset).line;
  }

  syntaxErrorIn(text: string): CompileError | undefined {
    return this.file.program.compiler.outline(text).error;
  }

  /** Whether a text that parses alone also does in the excerpt's place, where a `;` or a lacking `;;` may join it to a neighbour. */
  fitsBetweenNeighbours(text: string): boolean {
    const { tokens, compiler } = this.file.program;
    const before = tokens[tokenIndexAt(tokens, this.offset) - 1];
    const after = tokens[tokenIndexAt(tokens, this.offset + this.text.length)];
    const lead = before && before.text !== ";;" ? "open struct end\n" : "";
    const tail = after?.text === "let" ? "\nlet x = x" : "";
    return !compiler.outline(lead + text + tail).error;
  }

  /** Checks it with some edits. Nothing if it does not parse. */
  outcomeOf(sketched: readonly Edit[]): Outcome | undefined {
    const { compiler } = this.file.program;
    const edits = inOrder(filled(sketched));
    const text = applyEdits(this.text, edits);
    const parsed = compiler.outline(text);
    if (parsed.error) return undefined;
    const blanks = filledBlanks(edits).map((blank) => placeAfter(blank, edits));
    const outcome: Outcome = { lacking: [], outOfReach: 0, blanks: blanks.map(() => "'a"), faults: {} };
    const count = (name: string, amount: number): void => {
      outcome.faults[name] = (outcome.faults[name] ?? 0) + amount;
    };
    let scope = this.file.entryOf(this.#first).before;
    for (const [index, phrase] of parsed.items.slice(0, MOST_PHRASES).entries()) {
      const code = textOf(text, phrase);
      if (index === 0 && code === this.#first.text && this.file.isSound(this.#first)) {
        scope = this.file.entryOf(this.#first).after;
        continue;
      }
      const prepared = compiler.prepare(scope, code);
      let checked = prepared.check(scope);
      while (checked.error?.kind === "unbound-value" && outcome.lacking.length < MOST_LACKING) {
        const name = textOf(code, checked.error);
        if (!/^[a-z_][\w']*$/.test(name)) break;
        outcome.lacking.push(name);
        if (name.length <= 2 || namesIn(text.slice(0, phrase.from + checked.error.from)).includes(name))
          outcome.outOfReach++;
        scope = (compiler.check(scope, stubsFor([name])) as Accepted).addTo(scope);
        checked = prepared.check(scope);
      }
      if (checked.error) {
        const place = spanBefore(shifted(checked.error, phrase.from), edits);
        return { ...outcome, error: { ...checked.error, ...shifted(place, this.offset) } };
      }
      scope = checked.addTo(scope);
      for (const [at, blank] of blanks.entries()) {
        const type = contains(phrase, blank) && checked.typeAt(shifted(blank, -phrase.from), scope);
        if (type) outcome.blanks[at] = typeText(type);
      }
      for (const { message } of checked.warnings.filter(isTelling))
        count(`warning:${/\d+/.exec(message)?.[0]}`, 1);
      count("awkwardness", awkwardnessOf(checked.values(scope).map(({ type }) => type())));
    }

    const isLone = (name: string, index: number, sorted: string[]): boolean =>
      name !== sorted[index - 1] && name !== sorted[index + 1];
    count("lone-names", namesIn(text).sort().filter(isLone).length);
    return { ...outcome, usersObject: parsed.items.length <= MOST_PHRASES && this.#usersObject(scope) };
  }

  #usersObject(start: Scope): boolean {
    const { file, offset, text } = this;
    const { definitions } = file.program;
    const own = definitions.filter(({ from }) => offset <= from && from < offset + text.length);
    const names = new Set(own.filter((each) => !file.isSound(each)).flatMap(valuesOf));
    const later = definitions.filter(({ from }) => from >= offset + text.length);
    const users = later
      .filter((each) => file.isSound(each) && each.tokens.some((token) => names.has(token.text)))
      .slice(0, MOST_USERS);
    let scope = start;
    for (const definition of later.slice(0, later.indexOf(users.at(-1) as Definition) + 1)) {
      const checked = users.includes(definition)
        ? file.checker.check(scope, definition)
        : file.entryOf(definition).accepted;
      if (checked.error) return true;
      scope = checked.addTo(scope);
    }
    return false;
  }
}
