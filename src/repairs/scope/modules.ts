import { overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import type { Guess } from "../guess.ts";
import { UNKNOWN } from "./stand-ins.ts";
import type { Unbound } from "./unbound.ts";

/** The modules that a beginner meets, the commonest first. */
export const LIBRARY_MODULES =
  "List String Array Printf Char Hashtbl Random Option Float Int Queue Stack Buffer Bytes Seq Sys Scanf Format Map Set Result Fun Lazy Stdlib Str Unix".split(
    " ",
  );

const SEARCHED = LIBRARY_MODULES.slice(0, 13);
const OTHER_LIBRARIES =
  /^(Core|Core_kernel|Base|Stdio|Async|Lwt\w*|Batteries|Bat[A-Z]\w+|Graphics|OUnit2?|QCheck2?|Alcotest|Num|Big_int|Z|Zarith|Yojson|Containers|CC[A-Z]\w+)$/;

const modulesWith = (unbound: Unbound, name: string): string[] =>
  SEARCHED.filter(
    (module) =>
      module !== unbound.path &&
      unbound
        .names(module)
        .values()
        .some((value) => value.name === name),
  );

/** `rev` for `List.rev`, and `List.print_int` for `print_int`. */
export function* missingModuleName(unbound: Unbound): Iterable<Guess> {
  const { name, path, quoted, sort } = unbound;
  if (sort !== "value" || unbound.failure.kind === "missing-rec" || name.length < 2) return;
  const own =
    path &&
    unbound
      .names()
      .values()
      .some((value) => value.name === name)
      ? [name]
      : [];
  const isCalled = unbound.node.parent?.kind === "apply" && unbound.node.parent.children[0] === unbound.node;
  for (const [index, code] of [...own, ...modulesWith(unbound, name).map((module) => `${module}.${name}`)]
    .slice(0, 4)
    .entries()) {
    const isLikely = isCalled && index === 0 && !/^(Float|Int|Option|Random|Buffer)\./.test(code);
    yield {
      hint: path
        ? `The module ${quote(path)} has no ${quote(name)}, but there is ${quote(code)}.`
        : `Nothing is named ${quoted} here. The library has ${quote(code)}, which needs its module's name in front.`,
      title: `Write ${quote(code)}`,
      edits: unbound.rename(code, true),
      cost: (isCalled ? 0.7 : 1.5) + 0.1 * index,
      sketch: UNKNOWN,
      isEvident: isLikely,
      needsTypes: !isLikely,
    };
  }
}

/** `list.length xs`, `xs.length` and `List length xs`. */
export function* moduleSyntax(unbound: Unbound): Iterable<Guess> {
  const { node, name, token, sort } = unbound;
  const next = unbound.tokenAfter(token.to);
  if (sort === "constructor" && LIBRARY_MODULES.includes(name)) {
    const hint = `${quote(name)} is a module. What it holds is named with a dot, as in \`List.length\`.`;
    const edits = next?.kind === "name" ? [overwrite({ from: token.to, to: next.from }, ".")] : undefined;
    yield { hint, title: "Add the dot", edits, cost: 0, isEvident: true };
  }
  const [, prefix = "", rest = ""] = /^([A-Za-z]+)_(\w+)$/.exec(name) ?? [];
  const home = rest && modulesWith(unbound, rest).find((each) => each.toLowerCase() === prefix.toLowerCase());
  if (home && !unbound.path)
    yield {
      hint: `What a module holds is named with a dot, not with \`_\`: ${quote(`${home}.${rest}`)}.`,
      title: `Write ${quote(`${home}.${rest}`)}`,
      edits: unbound.rename(`${home}.${rest}`),
      cost: 0,
    };
  const access = sort === "field" ? node : node.parent;
  const [owner] = access?.kind === "field" ? access.children : [];
  const member = access && unbound.tokens(access.inner).at(-1);
  if (!access || !owner || !member || (sort !== "field" && sort !== "value")) return;
  const module = LIBRARY_MODULES.find((each) => each.toLowerCase() === unbound.bare(owner).toLowerCase());
  if (module && !owner.binder) {
    const code = `${module}.${member.text}`;
    const hint = `A module's name begins with a capital. With a small letter, ${quote(unbound.bare(access))} is read as a field of a record.`;
    yield {
      hint,
      title: `Write ${quote(code)}`,
      edits: [overwrite(owner, module)],
      cost: -0.2,
      isEvident: true,
    };
  } else if (sort === "field") {
    const hint = `In OCaml a dot reads a field of a record, and no record has a field ${quote(name)}. Lists and strings have no methods: they are passed to functions, as in \`List.length xs\`.`;
    const homes = modulesWith(unbound, name);
    if (homes.length > 0 || unbound.names().fields().length <= 1) yield { hint, cost: 1, isEvident: true };
    const call =
      access.parent?.kind === "apply" &&
      access.parent.children.length === 2 &&
      unbound.bare(access.parent.children[1]) === "()"
        ? access.parent
        : access;
    for (const [index, each] of homes.slice(0, 3).entries()) {
      const code = `${each}.${name} ${unbound.fit(owner)}`;
      yield {
        hint,
        title: `Write ${quote(code)}`,
        edits: [unbound.replace(code, Level.application, call)],
        cost: 0.5 + 0.1 * index,
        needsTypes: true,
      };
    }
  }
}

export function* absentModule(unbound: Unbound): Iterable<Guess> {
  const { name, sort, program } = unbound;
  const rest = "The rest of the file is still checked, apart from what uses it.";
  if (sort === "module" && OTHER_LIBRARIES.test(name)) {
    const hint = `${quote(name)} comes from a library that Culprit does not have, or has not yet been able to fetch. So this need not be a mistake. ${rest}`;
    yield { hint, cost: -3, isEvident: true };
  } else if (sort === "module" && !LIBRARY_MODULES.includes(name)) {
    const hint = `Culprit knows no module ${quote(name)}. If it is another file of your course, open the files together, as one folder. ${rest}`;
    yield { hint, cost: 1, isEvident: true };
  }
  const directive = program.tokens.findLast(
    (token, index) =>
      token.from < unbound.token.from &&
      program.tokens[index - 1]?.text === "#" &&
      /^(use|mod_use|load|require)$/.test(token.text),
  );
  const file = directive && program.tokensIn({ from: directive.to, to: unbound.token.from })[0];
  if (!directive || !file || (sort !== "module" && directive.text !== "use")) return;
  const hint = `${unbound.quoted} may come from ${quote(`#${directive.text} ${file.text}`)} on line ${unbound.line(directive)}, which Culprit cannot follow: it sees only this file. Paste the definitions that you need above.`;
  yield { hint, cost: 0.8, isEvident: true };
}
