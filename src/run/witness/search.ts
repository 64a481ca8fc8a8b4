import { arrowsOf, type Type } from "../../compiler/types.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import { type Definition, valuesOf } from "../../syntax/definition.ts";
import { nameCode } from "./code.ts";
import { annotated } from "./forms.ts";
import { Globals } from "./globals.ts";
import { Inputs } from "./inputs.ts";
import { Declined, decline, type Kind, kind, kindsOf, unlessDeclined } from "./kinds.ts";
import { Machine, Raised, Stuck } from "./machine.ts";
import { type Step, StepRecord } from "./steps.ts";
import { type Run, type Term, termCode } from "./terms.ts";
import { atomOf } from "./translate.ts";
import { type Atom, type Data, type Hole, hole, rowOf, type Value } from "./values.ts";

/** A run that goes wrong, after Seidel, Jhala and Weimer, "Dynamic Witnesses for Static Type Errors" (2016). */
export interface Witness {
  /**
   * - `itself`: the definition goes wrong as it stands;
   * - `call`: a call of it does;
   * - `results`: two calls with inputs of one type give results of two types, and so cannot share a list.
   */
  kind: "itself" | "call" | "results";
  /** The expression that was made up, unless the kind is `itself`. */
  input?: string;
  /** The last one is where no rule applies. */
  steps: Step[];
  /** For people. */
  why: string;
}

/** All count evaluation steps, so the answer is the same on every machine. */
const FUEL = { itself: 30_000, run: 3000, search: 100_000 };
/** A run that ends at once has its cost too. */
const LEAST_SPENT = 50;
const MOST_ARGUMENTS = 8;

/** The calls that a run made, each with its inputs. */
interface Trial {
  index: number;
  calls: Hole[][];
}

/** How a run ends, if it goes wrong. */
function stuckIn(work: () => unknown): Stuck | undefined {
  try {
    work();
  } catch (thrown) {
    if (thrown instanceof Stuck) return thrown;
    if (!(thrown instanceof Declined || thrown instanceof Raised)) throw thrown;
  }
  return undefined;
}

function literalsIn({ tokens }: Definition): Atom[] {
  const literals = tokens.filter((token) => /int|float|char|string/.test(token.kind));
  return literals.flatMap(({ text }) => unlessDeclined(() => atomOf(text)) ?? []);
}

class Search {
  readonly #names: string[];
  readonly #term: Term;
  readonly #inputs: Inputs;
  readonly #expected: { name: string; type: Type } | undefined;

  constructor(file: CheckedFile, definition: Definition, expectation: string | undefined) {
    const globals = new Globals(file, definition);
    const [, name, type] = /^val\s+([\w']+)\s*:(.*)$/s.exec(expectation ?? "") ?? [];
    this.#names = valuesOf(definition);
    this.#term = globals.termOf(definition);
    this.#inputs = new Inputs(globals.declarations, literalsIn(definition));
    this.#expected =
      name && type ? { name, type: globals.typeWritten(file.entryOf(definition).before, type) } : undefined;
  }

  itself(): Witness | undefined {
    const found = this.#recorded(this.#term, FUEL.itself);
    return found && { kind: "itself", steps: found.steps, why: found.stuck.why };
  }

  /** Tries the plainest inputs, then those that differ from them in one choice, then in two, and so on. */
  called(times: 1 | 2, budget: number): Witness | undefined {
    const queue: number[][] = this.#names.length > 0 ? [[]] : [];
    for (let next = 0, fuel = budget; next < queue.length && fuel > 0; next++) {
      const planned = queue[next] as number[];
      const made: number[] = [];
      const choose = (count: number): number => {
        const choice = planned[made.length];
        if (choice === undefined && queue.length < budget / LEAST_SPENT) {
          for (let other = 1; other < count; other++) queue.push([...made, other]);
        }
        made.push(choice ?? 0);
        return choice ?? 0;
      };
      const machine = new Machine({ inputs: this.#inputs, fuel: FUEL.run, choose });
      const trial: Trial = { index: 0, calls: [] };
      const stuck = stuckIn(() => this.#try(machine, trial, times));
      const witness = stuck && this.#replayed(trial, stuck);
      if (witness) return this.#replayed(this.#pastTheFault(made, times), stuck) ?? witness;
      fuel -= Math.max(LEAST_SPENT, FUEL.run - machine.fuel);
    }
    return undefined;
  }

  /** An input that a run never reached may be of any kind. It reads better as of the kind that later code wants. */
  #pastTheFault(choices: number[], times: number): Trial {
    const choose = (): number => choices.shift() ?? 0;
    const trial: Trial = { index: 0, calls: [] };
    stuckIn(() =>
      this.#try(new Machine({ inputs: this.#inputs, fuel: FUEL.run, choose, isLenient: true }), trial, times),
    );
    return trial;
  }

  #try(machine: Machine, trial: Trial, times: number): void {
    const expected = this.#expected;
    trial.index = expected ? this.#names.indexOf(expected.name) : machine.choose(this.#names.length);
    if (expected) {
      const parameters = arrowsOf(expected.type).map(({ parameter }) => parameter);
      trial.calls.push(kindsOf(parameters, () => kind("int")).map(hole));
      machine.evaluate(this.#entry(trial.index, trial.calls), undefined);
      return;
    }
    const holes: Hole[] = [];
    trial.calls.push(holes);
    let result = machine.evaluate(this.#entry(trial.index, [[]]), undefined);
    while (result.is === "function" && holes.length < MOST_ARGUMENTS) {
      holes.push(hole());
      result = machine.evaluate(
        { is: "apply", parts: [result, holes.at(-1) as Hole].map(valueTerm) },
        undefined,
      );
    }
    if (times === 1 || holes.length === 0) return;
    trial.calls.push(holes.map((each) => hole(each.kind)));
    const second = this.#entry(trial.index, trial.calls.slice(1));
    machine.evaluate({ is: "build", shape: rowOf("list", 2), parts: [valueTerm(result), second] }, undefined);
  }

  #entry(index: number, calls: readonly Value[][]): Term {
    const get = (run: Run): Value => (run.once(this.#term) as Data).parts[index] ?? decline();
    const callee: Term = { is: "global", name: nameCode(this.#names[index] ?? ""), get };
    const parts = calls.map(
      (values): Term =>
        values.length > 0 ? { is: "apply", parts: [callee, ...values.map(valueTerm)] } : callee,
    );
    if (parts.length > 1) return { is: "build", shape: rowOf("list", parts.length), parts };
    if (!this.#expected) return parts[0] as Term;
    const type = arrowsOf(this.#expected.type).at(-1)?.result ?? this.#expected.type;
    const wanted = (): Kind => kindsOf([type], () => kind("int"))[0] as Kind;
    return annotated(parts[0] as Term, type.text().replace(/'\w+/g, "int"), wanted, "The expected type");
  }

  /** Only a run on whole inputs counts, and only if it goes wrong where the one with holes did. */
  #replayed({ index, calls }: Trial, { term }: Stuck): Witness | undefined {
    const inputs = unlessDeclined(() =>
      calls.map((holes) => holes.map((each) => this.#inputs.settled(each))),
    );
    if (!inputs) return undefined;
    const entry = this.#entry(index, inputs);
    const input = termCode(entry, undefined).text;
    const found = this.#recorded(entry, 2 * FUEL.run);
    if (!found || (found.stuck.term !== term && (term.span || found.stuck.term.span))) return undefined;
    return {
      kind: calls.length > 1 && found.stuck.term === entry ? "results" : "call",
      input,
      steps: found.steps,
      why: found.stuck.why,
    };
  }

  #recorded(term: Term, fuel: number): { stuck: Stuck; steps: Step[] } | undefined {
    const record = new StepRecord();
    const machine = new Machine({ inputs: this.#inputs, fuel, choose: decline, record });
    const stuck = stuckIn(() => machine.evaluate(term, undefined));
    return stuck && { stuck, steps: record.steps };
  }
}

const valueTerm = (value: Value): Term => ({ is: "value", value });

/** A small run in which a definition goes wrong, if one is found. `expectation` is a `val` line that it misses. */
export function witnessFor(
  file: CheckedFile,
  definition: Definition,
  expectation?: string,
  budget: number = FUEL.search,
): Witness | undefined {
  return unlessDeclined(() => {
    const search = new Search(file, definition, expectation);
    return (
      search.itself() ?? search.called(1, budget) ?? (expectation ? undefined : search.called(2, budget))
    );
  });
}
