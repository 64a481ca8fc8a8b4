import { outermostPattern } from "../../syntax/bindings.ts";
import { type Definition, valuesOf } from "../../syntax/definition.ts";
import { isDefinedName } from "../../syntax/parts.ts";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { contains } from "../../syntax/span.ts";
import { tokenIndexAt } from "../../syntax/tokens.ts";
import { ancestors, type Node } from "../../syntax/tree.ts";
import type { Guess } from "../guess.ts";
import type { Unbound } from "./unbound.ts";

// The name exists, but not here.

const evident = (hint: string, cost: number): Guess => ({ hint, cost, isEvident: true });

/** An expression at the margin that became an argument of the definition before it. */
export function* missingEnd(unbound: Unbound): Iterable<Guess> {
  const { definition, source, token } = unbound;
  const column = (offset: number): number => offset - source.lastIndexOf("\n", offset - 1) - 1;
  const isStatement = (node: Node): boolean =>
    node.parent?.kind === "apply" &&
    node.parent.children[0] !== node &&
    column(node.from) <= column(definition.from);
  const call = [unbound.node, ...ancestors(unbound.node)]
    .flatMap((node) => node.children)
    .findLast((node) => node.from <= token.from && isStatement(node));
  const before = call && unbound.tokenBefore(call.from);
  if (!call || !before || !valuesOf(definition).includes(unbound.name)) return;
  yield {
    hint: `Line ${unbound.line(call)} is read as more arguments for the line before it, so it is still inside the definition of ${unbound.quoted}. Before an expression at the top level, \`;;\` is needed.`,
    title: `Add \`;;\` at the end of line ${unbound.line(before)}`,
    edits: [insertAt(before.to, ";;")],
    cost: -1,
  };
}

export function* missingRec(unbound: Unbound): Iterable<Guess> {
  if (unbound.failure.kind !== "missing-rec") return;
  const hint = `${unbound.quoted} is used inside its own definition, where a plain \`let\` does not make it available yet. A function that calls itself must be declared recursive.`;
  const isOwn = ({ kind, children: [name] }: Node): boolean =>
    kind === "binding" && unbound.bare(name) === unbound.name;
  const owner = ancestors(unbound.node).find(({ children }) => children.some(isOwn));
  const edits = owner?.children.slice(0, 1).map(({ from }) => insertAt(from, "rec "));
  yield { ...evident(hint, 0), title: "Add `rec`", edits };
}

function whyOutOfReach(unbound: Unbound, binder: Node): string {
  const { quoted, node } = unbound;
  const line = unbound.line(binder);
  const owner = outermostPattern(binder).parent;
  const isLetBound = owner?.kind === "binding" && owner.children[0] === outermostPattern(binder);
  if (isLetBound && contains(owner, node))
    return `${quoted} is used in its own definition on line ${line}, before it has a value. A \`let\` makes a new name: it does not update an old one.`;
  if (isLetBound && owner.parent?.children.some((each) => each.kind === "binding" && contains(each, node)))
    return `${quoted} is defined on line ${line} in the same \`let … and …\`, whose parts cannot see each other. Use one \`let … in\` after another.`;
  if (binder.from > node.from)
    return `${quoted} is bound only later, on line ${line}. A name can be used only after the place that binds it.`;
  if (isLetBound)
    return `The ${quoted} defined on line ${line} exists only in the expression after its \`in\`, which has ended by here.`;
  if (owner?.kind === "case")
    return `The ${quoted} bound by the pattern on line ${line} exists only in that case.`;
  if (owner?.kind === "for") return `The counter ${quoted} on line ${line} exists only inside its loop.`;
  const name = owner?.kind === "binding" ? quote(unbound.bare(owner.children[0])) : "the `fun`";
  return `${quoted} is a parameter of ${name} on line ${line}, and exists only inside that function.`;
}

/** Bound in this definition, but in another part of it. */
export function* outOfReach(unbound: Unbound): Iterable<Guess> {
  if (unbound.sort !== "value" || unbound.path || unbound.failure.kind === "missing-rec") return;
  const gap = ({ from }: Node): number => Math.abs(from - unbound.token.from);
  const [binder] = unbound.bindersIn(unbound.definition).sort((a, b) => gap(a) - gap(b));
  if (!binder) return;
  const hint = whyOutOfReach(unbound, binder);
  // Short names such as `x` are bound again and again.
  yield evident(hint, unbound.name.length <= 2 && binder.from > unbound.node.from ? 2 : 0.2);
  const joint = ancestors(unbound.node).find(
    (node) =>
      node.kind === "binding" &&
      node.parent?.kind === "let" &&
      node.parent === binder.parent?.parent &&
      node.from > binder.from,
  );
  const word = joint && unbound.tokenBefore(joint.from);
  if (word?.text === "and")
    yield { hint, title: "Write `in let` for `and`", edits: [overwrite(word, "in let")], cost: 0.2 };
}

function defines({ sort, name }: Unbound, definition: Definition): boolean {
  const { tokens } = definition;
  const index = tokens.findIndex(({ text }) => text === name);
  if (index < 0) return false;
  if (sort === "value") return valuesOf(definition).includes(name);
  if (sort === "module") return definition.kind === "module" && index === 1;
  if (sort === "type") return definition.kind === "type" && tokens[index + 1]?.text === "=";
  return definition.kind === "type" || definition.kind === "exception";
}

export function* definedLater(unbound: Unbound): Iterable<Guess> {
  const later = unbound.program.definitions.find(
    (each) => each.from > unbound.definition.from && defines(unbound, each),
  );
  if (!later || unbound.path) return;
  const isMutual = unbound.definition.defines.some(({ name }) =>
    later.tokens.some(({ text }) => text === name),
  );
  const advice = isMutual
    ? "Functions that call each other are defined together, as `let rec f … = … and g … = …`, and so are types."
    : "Move that definition above this one.";
  const hint = `${unbound.quoted} is defined only later, on line ${unbound.line(later)}, and OCaml reads a file from the top down. ${advice}`;
  yield { ...evident(hint, 0.1), ...(isMutual ? joining(unbound, later) : moving(unbound, later)) };
}

function moving({ definition, program, quoted }: Unbound, later: Definition): Pick<Guess, "title" | "edits"> {
  const end = definition.kind === "expression" ? ";;" : "";
  const before = program.definitions[program.definitions.indexOf(later) - 1] ?? definition;
  const gap = program.textOf({ from: before.to, to: later.from });
  const from = gap.trim().replace(";;", "") === "" ? before.to : later.from;
  return {
    title: `Move the definition of ${quoted} up`,
    edits: [insertAt(definition.from, `${later.text}${end}\n\n`), overwrite({ from, to: later.to }, "")],
  };
}

/** Makes one `let rec … and …`, or `type … and …`, of the definitions from this one to a later one. */
function joining({ definition, program }: Unbound, later: Definition): Pick<Guess, "title" | "edits"> {
  const [keyword, second] = definition.tokens;
  const others = program.definitions.filter(({ from }) => definition.from < from && from <= later.from);
  if (!keyword || others.some(({ kind }) => kind !== definition.kind)) return {};
  const edits = others.flatMap(({ from, tokens: [first, next] }) => {
    const ending = program.tokens[tokenIndexAt(program.tokens, from) - 1];
    const to = (next?.text === "rec" ? next : first)?.to ?? from;
    return [...(ending?.text === ";;" ? [overwrite(ending, "")] : []), overwrite({ from, to }, "and")];
  });
  const lacksRec = keyword.text === "let" && second?.text !== "rec";
  return {
    title: "Join the definitions with `and`",
    edits: [...(lacksRec ? [insertAt(keyword.to, " rec")] : []), ...edits],
  };
}

/** Bound inside another definition, or in a module of this file. */
export function* localElsewhere(unbound: Unbound): Iterable<Guess> {
  const { quoted, name, program, definition } = unbound;
  if (unbound.path || unbound.sort === "module") return;
  for (const other of program.definitions.filter(({ from }) => from < definition.from).reverse()) {
    const module =
      other.kind === "module" && other.tokens.some(({ text }) => text === name)
        ? other.tokens[1]?.text
        : undefined;
    const names = module ? unbound.names(module) : undefined;
    if (
      names &&
      [...names.values(), ...names.constructors(), ...names.fields()].some((each) => each.name === name)
    ) {
      const hint = `${quoted} is defined inside the module ${quote(module ?? "")}, so outside it needs the module's name in front.`;
      yield {
        hint,
        title: `Write ${quote(`${module}.${name}`)}`,
        edits: unbound.rename(`${module}.${name}`),
        cost: 0.1,
        isEvident: true,
      };
      return;
    }
    // Short names such as `x` are in every function, so finding one there explains nothing.
    const isLast = other === program.definitions[program.definitions.indexOf(definition) - 1];
    const binder =
      unbound.sort === "value" && (name.length > 2 || isLast) ? unbound.bindersIn(other)[0] : undefined;
    if (!binder || (name.length <= 2 && definition.defines.length > 0 && !isDefinedName(binder))) continue;
    const [defined] = valuesOf(other);
    const owner = defined ? `the definition of ${quote(defined)}` : "another definition";
    yield evident(
      `The ${quoted} on line ${unbound.line(binder)} is local to ${owner}, and cannot be seen outside it.`,
      isDefinedName(binder) ? 1 : 1.6,
    );
    return;
  }
}

export function* commentedOut(unbound: Unbound): Iterable<Guess> {
  const { name, program, source } = unbound;
  if (unbound.path || !/^\w[\w']+$/.test(name)) return;
  for (const { index } of source.matchAll(new RegExp(`\\blet\\s+(rec\\s+)?${name}(?![\\w'])`, "g"))) {
    const isInToken = (program.tokens[tokenIndexAt(program.tokens, index + 1) - 1]?.to ?? 0) > index;
    if (isInToken) continue;
    yield evident(
      `The definition of ${unbound.quoted} on line ${unbound.line({ from: index, to: index })} is inside a comment.`,
      0.4,
    );
    return;
  }
}

/** When nothing better is known: what can be used instead. */
export function* notDefined(unbound: Unbound): Iterable<Guess> {
  const { quoted, path, name, sort } = unbound;
  if (path) {
    yield evident(`The module ${quote(path)} has nothing named ${quote(name)}.`, 3);
  } else if (sort === "value" && !/^\w/.test(name)) {
    yield evident(
      `OCaml has no operator ${quoted}. Symbols with no space between them are read as one operator.`,
      3,
    );
  } else if (sort === "value") {
    const locals = unbound.locals.slice(0, 8).map((binder) => quote(unbound.bare(binder)));
    const available = locals.length > 0 ? ` The nearest names in scope are ${locals.join(", ")}.` : "";
    yield evident(`No parameter, pattern or earlier \`let\` gives ${quoted} a meaning here.${available}`, 3);
  } else if (sort === "constructor") {
    yield evident(
      `A name with a capital is a constructor, and no type defined before here has one called ${quoted}.`,
      3,
    );
  } else if (sort === "field" || sort === "type") {
    yield evident(
      `No ${sort === "field" ? "record type with a field" : "type"} called ${quoted} is defined before here.`,
      3,
    );
  }
}
