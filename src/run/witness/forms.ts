import { Level } from "../../syntax/precedence.ts";
import { atLevel, type Code, callCode, code, nameCode } from "./code.ts";
import { type Kind, kind } from "./kinds.ts";
import type { Case, Match, Pattern, Term } from "./terms.ts";
import { type Data, FALSE, type Routine, type Shape, TRUE, tupleOf, UNIT, type Value } from "./values.ts";

// OCaml's forms of expression, as terms.

export const ANY: Pattern = { is: "any" };

// No program can write these names.
const named = (name: string): Pattern => ({ is: "name", name: `#${name}` });
const local = (name: string): Term => ({ is: "local", name: `#${name}` });
const value = (given: Value): Term => ({ is: "value", value: given });
const when = (pattern: Pattern, body: Term): Case => ({ pattern, text: "", body });
const exactly = ({ shape }: Data): Pattern => ({ is: "data", shape, parts: [] });
const open = (text: string): Code => code(text, Level.open);

const match = (subject: Term, cases: Case[], written: Match["written"], who?: string): Term => ({
  is: "match",
  subject,
  cases,
  written,
  who,
});

export const matchOn = (subject: Term, cases: Case[]): Term =>
  match(subject, cases, ({ text }, pattern) => open(`match ${text} with ${pattern && `${pattern} -> `}…`));

export function letIn(bindings: readonly (Omit<Case, "body"> & { term: Term })[], body: Term): Term {
  const [only] = bindings;
  const shape = tupleOf(bindings.length);
  const { pattern, text, term } =
    only && bindings.length === 1
      ? only
      : {
          pattern: { is: "data", shape, parts: bindings.map((each) => each.pattern) } satisfies Pattern,
          text: bindings.map((each) => each.text).join(", "),
          term: { is: "build", shape, parts: bindings.map((each) => each.term) } satisfies Term,
        };
  // The top level's body is made up, and has no `in`.
  const rest = body.is === "build" && !body.span ? "" : " in …";
  return match(term, [{ pattern, text, body }], (subject) => open(`let ${text} = ${subject.text}${rest}`));
}

export const statement = (first: Term, rest: Term): Term =>
  match(first, [when(ANY, rest)], (subject) => code(`${atLevel(Level.if, subject)}; …`, Level.sequence));

export function choice(test: Term, yes: Term, no?: Term, word = "if"): Term {
  const alone = (body: Code): Code => code(`if true then ${atLevel(Level.assignment, body)}`, Level.if);
  const then = no ? yes : match(yes, [when(exactly(UNIT), value(UNIT))], alone, "An `if` without `else`");
  const written = (subject: Code): Code =>
    word === "if"
      ? code(`if ${subject.text} then …${no ? " else …" : ""}`, Level.if)
      : callCode([code(word), subject]);
  return match(
    test,
    [when(exactly(TRUE), then), when(exactly(FALSE), no ?? value(UNIT))],
    written,
    `\`${word}\``,
  );
}

/** `&&` and `||`, or with one operand, a guard. */
export function andOr(word: string, left: Term, right?: Term): Term {
  const who = `\`${word}\``;
  const decided = [TRUE, FALSE].map((each) => when(exactly(each), value(each)));
  if (!right) return match(left, decided, (subject) => subject, who);
  const onward = word === "&&" ? TRUE : FALSE;
  const written = (one: Code, other: Code): Code => callCode([nameCode(word), one, other]);
  const second = match(right, decided, (subject, _, show) => written(show(value(onward)), subject), who);
  return match(
    left,
    [when(exactly(onward), second), ...decided],
    (subject, _, show) => written(subject, show(right)),
    who,
  );
}

export const annotated = (term: Term, type: string, wanted: () => Kind, who = "The annotation"): Term =>
  match(
    term,
    [when({ is: "both", parts: [{ is: "kind", kind: wanted }, named("it")] }, local("it"))],
    ({ text }) => code(`(${text} : ${type})`),
    who,
  );

export function whileLoop(test: Term, body: Term): Term {
  const cases = [when(exactly(FALSE), value(UNIT))];
  const loop = match(test, cases, ({ text }) => open(`while ${text} do … done`), "`while`");
  cases.push(when(ANY, statement(body, loop)));
  return loop;
}

export function forLoop(name: string, from: Term, to: Term, isDown: boolean, body: Term): Term {
  const int = (bound: string): Pattern => ({
    is: "both",
    parts: [{ is: "kind", kind: () => kind("int") }, named(bound)],
  });
  const heading = (first: Code, last: Code): Code =>
    open(`for ${name} = ${first.text} ${isDown ? "downto" : "to"} ${last.text} do … done`);
  const loop: Term = {
    is: "for",
    name,
    bounds: [local("first"), local("last")],
    step: isDown ? -1 : 1,
    body,
  };
  const bounded = match(
    to,
    [when(int("last"), loop)],
    (last, _, show) => heading(show(local("first")), last),
    "`for`",
  );
  return match(from, [when(int("first"), bounded)], (first, _, show) => heading(first, show(to)), "`for`");
}

const fieldCode = (record: Code, field: string): Code =>
  code(`${atLevel(Level.projection, record)}.${field}`, Level.projection);

const everyField = (shape: Shape): Pattern => ({ is: "data", shape, parts: (shape.fields ?? []).map(named) });

export const fieldOf = (record: Term, shape: Shape, field: string): Term =>
  match(
    record,
    [when(everyField(shape), local(field))],
    (subject) => fieldCode(subject, field),
    `\`.${field}\``,
  );

export function withFields(base: Term, shape: Shape, given: readonly (Term | undefined)[]): Term {
  const parts = (shape.fields ?? []).map((field, index) => given[index] ?? local(field));
  const written = (subject: Code): Code => code(`{${atLevel(Level.projection, subject)} with …}`);
  return match(base, [when(everyField(shape), { is: "build", shape, parts })], written, "`with`");
}

export function setField(record: Term, shape: Shape, field: string, to: Term): Term {
  const position = shape.fields?.indexOf(field) ?? 0;
  const name = nameCode("<-");
  const written = ([target = name, source = name]: readonly Code[]): Code =>
    callCode([name, fieldCode(target, field), source]);
  const setter: Term = {
    is: "global",
    name,
    written,
    get: (run): Routine => ({
      is: "function",
      name,
      written,
      arity: 2,
      given: [],
      needs: () => shape.kinds().filter((_, index) => index === 0 || index === position + 1),
      run([target, source]) {
        (run.force(target as Value) as Data).parts[position] = source as Value;
        return UNIT;
      },
    }),
  };
  return { is: "apply", parts: [setter, record, to] };
}
