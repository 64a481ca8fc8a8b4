import type { Span } from "../../syntax/span.ts";
import { type Code, callCode, code, nameCode } from "./code.ts";
import type { Inputs } from "./inputs.ts";
import { decline, inWords, type Kind, kind, resolved, unify } from "./kinds.ts";
import type { Frame, StepRecord } from "./steps.ts";
import {
  type Case,
  type Environment,
  joined,
  lookUp,
  type Pattern,
  type Run,
  type Term,
  termCode,
  tryCode,
} from "./terms.ts";
import {
  type Atom,
  atom,
  type Hole,
  hole,
  listOf,
  type Routine,
  type Shape,
  shapeCode,
  UNIT,
  type Value,
  valueCode,
} from "./values.ts";

/** The program has gone wrong: no rule of OCaml applies. */
export class Stuck {
  readonly term: Term;
  /** For people. */
  readonly why: string;

  constructor(term: Term, why: string) {
    this.term = term;
    this.why = why;
  }
}

/** An OCaml exception. */
export class Raised {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

/** What is being done, in case it goes wrong. */
interface Deed {
  term: Term;
  who: string;
  code(): Code;
}

type Bindings = Environment | undefined;
type Bound = { environment: Bindings } | undefined;

export interface Setting {
  inputs: Inputs;
  fuel: number;
  choose(count: number): number;
  /** Only a run without holes is worth recording. */
  record?: StepRecord;
  /** Whatever goes wrong gives a hole, so that the code after it has its say on the inputs. */
  isLenient?: boolean;
}

/** Well within the stack of a browser's worker. */
const DEEPEST = 400;

const TOO_SMALL_TO_SHOW = new Set(["ref", "( ! )"]);

const quoted = (value: Value): string => `\`${valueCode(value).text}\``;
const counted = (count: number): string => `${count || "no"} argument${count === 1 ? "" : "s"}`;

/** Runs code that need not be well typed, checking each value where it is used. One machine makes one run. */
export class Machine implements Run {
  readonly #setting: Setting;
  readonly #known = new Map<Term, Value>();
  /** What waits for the value that is being worked out, outermost first. */
  readonly #frames: Frame[] = [];
  #depth = 0;
  #isQuiet = false;
  /** The student's code that is running, or that called the library. */
  #place: Span | undefined;
  fuel: number;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.fuel = setting.fuel;
  }

  choose(count: number): number {
    return count > 1 ? this.#setting.choose(count) : 0;
  }

  force(value: Value): Exclude<Value, Hole> {
    if (value.is !== "hole") return value;
    return value.value ?? this.#setting.inputs.fill(value, (count) => this.choose(count));
  }

  once(term: Term): Value {
    if (!this.#known.has(term))
      this.#known.set(
        term,
        this.#quietly(() => this.evaluate(term, undefined)),
      );
    return this.#known.get(term) as Value;
  }

  evaluate(term: Term, environment: Bindings): Value {
    const outer = this.#place;
    if (++this.#depth > DEEPEST) decline();
    try {
      return this.#reduce(term, environment);
    } catch (thrown) {
      if (thrown instanceof Stuck && this.#setting.isLenient) return hole();
      throw thrown;
    } finally {
      this.#depth--;
      this.#place = outer;
    }
  }

  #reduce(first: Term, outermost: Bindings): Value {
    for (let [term, environment] = [first, outermost]; ; ) {
      const [now, here] = [term, environment];
      this.#spend();
      this.#place = now.span ?? this.#place;
      switch (now.is) {
        case "value":
          return now.value;
        case "local":
          return lookUp(here, now.name) ?? decline();
        case "global":
          return now.get(this);
        case "fun":
          return this.#closure(now, () => here);
        case "build":
          return this.#build(now, now.shape, this.#evaluateParts(now, here));
        case "apply": {
          const [callee, ...values] = this.#evaluateParts(now, here);
          return this.#apply(now, callee as Value, values);
        }
        case "for":
          return this.#count(now, here);
        case "try":
          return this.#attempt(now, here);
        case "rec": {
          let inner = here;
          for (const [name, body] of now.functions) {
            inner = {
              name,
              value: body.is === "fun" ? this.#closure(body, () => inner) : decline(),
              outer: inner,
            };
          }
          [term, environment] = [now.body, inner];
          break;
        }
        case "match": {
          const around = (inner: Code, pattern = ""): Code =>
            now.written(inner, pattern, (part) => termCode(part, here));
          const subject = this.#within(around, () => this.evaluate(now.subject, here));
          const deed = (text: string): Deed => ({
            term: now,
            who: now.who ?? `The pattern \`${text}\``,
            code: () => around(valueCode(subject), text),
          });
          [term, environment] = this.#select(now.cases, subject, here, deed) ?? decline();
          break;
        }
        default:
          return decline();
      }
    }
  }

  #evaluateParts(term: Extract<Term, { parts: Term[] }>, environment: Bindings): Value[] {
    const values: Value[] = [];
    const around = (inner: Code): Code =>
      joined(
        term,
        term.parts.map((part, index) => {
          const value = values[index];
          if (index === values.length) return inner;
          return value && part.is !== "local" && part.is !== "global"
            ? valueCode(value)
            : termCode(part, environment);
        }),
      );
    this.#within(around, () => {
      for (const part of term.parts) values.push(this.evaluate(part, environment));
    });
    return values;
  }

  #build(term: Term, shape: Shape, parts: Value[]): Value {
    const who = shape.name ? `\`${shape.name}\`` : `This ${shape.form}`;
    const deed = {
      term,
      who,
      code: () =>
        shapeCode(
          shape,
          parts.map((part) => valueCode(part)),
        ),
    };
    const [, ...wanted] = shape.kinds();
    if (wanted.length !== parts.length)
      this.#fail(deed, `${who} takes ${counted(wanted.length)}, not ${parts.length}.`);
    for (const [index, part] of parts.entries()) this.#demand(deed, part, wanted[index] as Kind);
    return shape.form === "list" ? listOf(parts) : { is: "data", shape, parts };
  }

  #closure(term: Extract<Term, { is: "fun" }>, outer: () => Bindings): Routine {
    const { name, parameters, body } = term;
    const run = (values: Value[]): Value => {
      let environment = outer();
      for (const [index, { pattern, text }] of parameters.entries()) {
        const written = (): Code => callCode([name, ...values.map((value) => valueCode(value))]);
        const deed = { term, who: `The parameter \`${text}\``, code: written };
        environment = (this.#bind(pattern, values[index] as Value, environment, deed) ?? decline())
          .environment;
      }
      return this.evaluate(body, environment);
    };
    return { is: "function", name, arity: parameters.length, given: [], run };
  }

  #apply(term: Term, callee: Value, values: Value[]): Value {
    if (!unify(this.#kindOf(callee), kind("function"))) {
      const written = (): Code => callCode([callee, ...values].map((value) => valueCode(value)));
      const why = `${quoted(callee)} is not a function, so it cannot be applied to ${quoted(values[0] as Value)}.`;
      this.#fail({ term, who: "", code: written }, why);
    }
    const routine = this.force(callee) as Routine;
    const all = [...routine.given, ...values];
    if (all.length < routine.arity) return { ...routine, given: all };
    const [taken, rest] = [all.slice(0, routine.arity), all.slice(routine.arity)];
    const written = (): Code => {
      const parts = taken.map((value) => valueCode(value));
      return routine.written?.(parts) ?? callCode([routine.name, ...parts]);
    };
    const call = (): Value => {
      const deed = { term, who: `\`${routine.name.operator ?? routine.name.text}\``, code: written };
      for (const [index, wanted] of routine.needs?.().entries() ?? [])
        this.#demand(deed, taken[index] as Value, wanted);
      if (!this.#isQuiet && !TOO_SMALL_TO_SHOW.has(routine.name.text))
        this.#setting.record?.add(written(), this.#frames, this.#place, !routine.needs);
      return routine.isQuiet ? this.#quietly(() => routine.run(taken)) : routine.run(taken);
    };
    if (rest.length === 0) return call();
    const result = this.#within((inner) => callCode([inner, ...rest.map((value) => valueCode(value))]), call);
    return this.#apply(term, result, rest);
  }

  #count({ name, bounds, step, body }: Extract<Term, { is: "for" }>, outer: Bindings): Value {
    const [first, last] = bounds.map((bound) => (this.force(this.evaluate(bound, outer)) as Atom).value) as [
      number,
      number,
    ];
    for (let now = first; (last - now) * step >= 0; now += step)
      this.evaluate(body, { name, value: atom("int", now), outer });
    return UNIT;
  }

  #attempt(term: Extract<Term, { is: "try" }>, environment: Bindings): Value {
    try {
      return this.#within(tryCode, () => this.evaluate(term.body, environment));
    } catch (thrown) {
      if (!(thrown instanceof Raised)) throw thrown;
      const raised = (): Code => tryCode(callCode([nameCode("raise"), valueCode(thrown.value)]));
      const deed = (text: string): Deed => ({ term, who: `The pattern \`${text}\``, code: raised });
      const handler = this.#select(term.cases, thrown.value, environment, deed);
      if (!handler) throw thrown;
      return this.evaluate(...handler);
    }
  }

  #select(
    cases: readonly Case[],
    subject: Value,
    outer: Bindings,
    deed: (text: string) => Deed,
  ): [Term, Bindings] | undefined {
    // A compiled match tells all its constructors apart at once, so each must be of the subject's kind.
    for (const { pattern, text } of cases.length > 1 ? cases : []) {
      if (pattern.is === "data") this.#demand(deed(text), subject, pattern.shape.kinds()[0] as Kind);
    }
    for (const { pattern, text, guard, body } of cases) {
      const bound = this.#bind(pattern, subject, outer, deed(text));
      if (!bound) continue;
      const around = (inner: Code): Code => code(`… when ${inner.text} -> …`, 0);
      const verdict =
        guard && this.force(this.#within(around, () => this.evaluate(guard, bound.environment)));
      if (!verdict || (verdict.is === "data" && verdict.shape.name === "true"))
        return [body, bound.environment];
    }
    return undefined;
  }

  /** Nothing if the value is of the right kind and does not match. */
  #bind(pattern: Pattern, value: Value, environment: Bindings, deed: Deed): Bound {
    const inTurn = (patterns: readonly Pattern[], valueAt: (index: number) => Value): Bound => {
      let bound: Bound = { environment };
      for (const [index, part] of patterns.entries())
        bound &&= this.#bind(part, valueAt(index), bound.environment, deed);
      return bound;
    };
    switch (pattern.is) {
      case "any":
        return { environment };
      case "name":
        return { environment: { name: pattern.name, value, outer: environment } };
      case "kind":
        this.#demand(deed, value, pattern.kind());
        return { environment };
      case "both":
        return inTurn(pattern.parts, () => value);
      case "either":
        return pattern.parts.reduce<Bound>(
          (bound, part) => bound ?? this.#bind(part, value, environment, deed),
          undefined,
        );
      case "range": {
        this.#demand(deed, value, kind(pattern.low.head));
        const found = this.force(value);
        const isWithin =
          found.is === "atom" && pattern.low.value <= found.value && found.value <= pattern.high.value;
        return isWithin ? { environment } : undefined;
      }
      case "data": {
        const { shape, parts } = pattern;
        const [whole, ...inner] = shape.kinds();
        this.#demand(deed, value, whole as Kind);
        const found = this.force(value);
        if (found.is !== "data" || found.shape.name !== shape.name) return undefined;
        if (inner.length !== parts.length) {
          this.#fail(
            deed,
            `\`${shape.name}\` holds ${counted(inner.length)}, but the pattern gives it ${parts.length}.`,
          );
        }
        return found.parts.length === parts.length
          ? inTurn(parts, (index) => found.parts[index] as Value)
          : undefined;
      }
    }
  }

  #kindOf(value: Value, depth = 0): Kind {
    this.#spend();
    if (depth > DEEPEST) decline();
    if (value.is === "hole") return value.value ? this.#kindOf(value.value, depth + 1) : value.kind;
    if (value.is !== "data") return kind(value.is === "atom" ? value.head : "function");
    const [whole, ...inner] = value.shape.kinds() as [Kind, ...Kind[]];
    // The parts were checked when they were put together, and here only tell what the whole holds.
    for (const [index, part] of resolved(whole).parts.length > 0 ? value.parts.entries() : []) {
      if (!unify(inner[index] as Kind, this.#kindOf(part, depth + 1))) decline();
    }
    return whole;
  }

  #demand(deed: Deed, value: Value, wanted: Kind): void {
    const found = this.#kindOf(value);
    if (unify(found, wanted)) return;
    this.#fail(deed, `${deed.who} needs ${inWords(wanted)} here, but ${quoted(value)} is ${inWords(found)}.`);
  }

  #fail({ term, code: written }: Deed, why: string): never {
    // The steps that led here would not be shown.
    if (this.#isQuiet) decline();
    this.#setting.record?.add(written(), this.#frames, this.#place, false);
    throw new Stuck(term, why);
  }

  #within<T>(frame: Frame, work: () => T): T {
    this.#frames.push(frame);
    try {
      return work();
    } finally {
      this.#frames.pop();
    }
  }

  #quietly<T>(work: () => T): T {
    const wasQuiet = this.#isQuiet;
    this.#isQuiet = true;
    try {
      return work();
    } finally {
      this.#isQuiet = wasQuiet;
    }
  }

  #spend(): void {
    if (--this.fuel < 0) decline();
  }
}
