import { distance } from "fastest-levenshtein";
import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { UNKNOWN } from "./stand-ins.ts";
import type { Unbound } from "./unbound.ts";

// Names and operators of other languages.

/** What was written, and OCaml's words for it. */
const TRANSLATIONS: [RegExp, string[]][] = [
  [/^%$/, ["mod"]],
  [/^=<$/, ["<="]],
  [/^=>$/, [">="]],
  [/^===$/, ["="]],
  [/^(!==|\/=|=\/=|=!)$/, ["<>"]],
  [/^\+\+$/, ["@", "^"]],
  [/^\/\/$/, ["/"]],
  [/^(\*\*\.|\^\.|\^\^\.)$/, ["**"]],
  [/^(<\.)$/, ["<"]],
  [/^(>\.)$/, [">"]],
  [/^(<=\.)$/, ["<="]],
  [/^(>=\.)$/, [">="]],
  [/^(==?\.)$/, ["="]],
  [/^andalso$/, ["&&"]],
  [/^orelse$/, ["||"]],
  [/^div$/, ["/"]],
  [/^NONE$/, ["None"]],
  [/^SOME$/, ["Some"]],
  [/^<<$/, ["lsl"]],
  [/^>>$/, ["asr"]],
  [/^(True|TRUE)$/, ["true"]],
  [/^(False|FALSE)$/, ["false"]],
  [/^(null|Null|NULL|nil|Nil|Nothing)$/, ["[]", "None"]],
  [/^Just$/, ["Some"]],
  [/^(len|size|(List|String|Array)\.(size|len|count))$/, ["List.length", "String.length", "Array.length"]],
  [/^(List\.)?reverse$/, ["List.rev"]],
  [/^(List\.)?(head|first|car)$/, ["List.hd"]],
  [/^(List\.)?(tail|rest|cdr)$/, ["List.tl"]],
  [/^(List\.)?(foldl|fold|reduce)$/, ["List.fold_left"]],
  [/^(List\.)?foldr$/, ["List.fold_right"]],
  [/^(List\.)?zip$/, ["List.combine"]],
  [/^(List\.)?(contains|elem|member)$/, ["List.mem"]],
  [/^(print|println|puts)$/, ["print_endline", "print_int", "print_float"]],
  [/^(str|toString|to_string)$/, ["string_of_int", "string_of_float"]],
  [/^(throw)$/, ["raise"]],
  [/^(Math\.)?pi$/i, ["Float.pi"]],
];

const TYPE_TRANSLATIONS = new Map([
  ["integer", "int"],
  ["boolean", "bool"],
  ["str", "string"],
  ["double", "float"],
  ["real", "float"],
  ["void", "unit"],
]);

export function* foreignName(unbound: Unbound): Iterable<Guess> {
  const { name, path, quoted, sort, node } = unbound;
  const written = path ? `${path}.${name}` : name;
  const forType = sort === "type" ? TYPE_TRANSLATIONS.get(name) : undefined;
  const codes =
    sort === "value" || sort === "constructor"
      ? TRANSLATIONS.find(([foreign]) => foreign.test(written))?.[1]
      : forType
        ? [forType]
        : [];
  // A plain word may as well be a variable that the student forgot to bind.
  const isCalled = node.parent?.kind === "apply" && node.parent.children[0] === node;
  const isSure = !/^[a-z]/.test(written) || sort === "type" || /^(null|nil|pi)$/.test(written) || isCalled;
  for (const [index, code] of (codes ?? []).entries()) {
    const padded = (offset: number, step: number): string =>
      code === "mod" && /\S/.test(unbound.source[offset + step] ?? "") ? " " : "";
    yield {
      hint: `OCaml has no ${quoted}. Its counterpart is ${(codes ?? []).map(quote).join(" or ")}.`,
      title: `Write ${quote(code)}`,
      edits: unbound
        .rename(code, true)
        .map((edit) => ({ ...edit, insert: padded(edit.from, -1) + code + padded(edit.to, 0) })),
      cost: (/^[a-z]/.test(written) ? 0.6 : -0.2) + 0.1 * index,
      sketch: UNKNOWN,
      isEvident: isSure,
      needsTypes: index > 0 || !isSure,
    };
  }
}

export function* foreignStatement(unbound: Unbound): Iterable<Guess> {
  const { name, token, sort, node } = unbound;
  const next = unbound.tokenAfter(token.to);
  const said = (hint: string, cost = 0): Guess => ({ hint, cost, isEvident: true });
  if (sort === "type" && /^[a-z]$/.test(name))
    yield {
      ...said(`A type variable begins with an apostrophe: \`'${name}\`.`),
      title: `Write \`'${name}\``,
      edits: unbound.rename(`'${name}`),
    };
  if (
    sort === "type" &&
    node.parent?.kind === "constraint" &&
    unbound.locals.some((binder) => unbound.bare(binder) === name)
  ) {
    const colon = unbound.tokenBefore(token.from);
    const hint = `After a single \`:\`, ${unbound.quoted} is read as a type. An element is put in front of a list with \`::\`.`;
    if (colon?.text === ":")
      yield { ...said(hint, -0.5), title: "Write `::`", edits: [overwrite(colon, "::")] };
  }
  const words = unbound.definition.tokens;
  if (sort === "field" && unbound.tokenBefore(token.from)?.text === "{" && next?.text === "}") {
    const isBlock = (index: number): boolean => words[index]?.text === "{" && words[index + 2]?.text === "}";
    yield {
      ...said(
        `Braces make a record in OCaml, so ${unbound.quoted} is read as a field. Code is grouped with parentheses.`,
      ),
      title: "Write parentheses for the braces",
      edits: words.flatMap((word, index) =>
        isBlock(index) ? overwrite(word, "(") : isBlock(index - 2) ? overwrite(word, ")") : [],
      ),
    };
  }
  if (sort !== "value" || unbound.path) return;
  if (words.some(({ text }, index) => text === "where" && words[index + 1]?.text === name))
    yield said(`OCaml has no \`where\`. A local definition comes first: \`let ${name} = … in …\`.`, -3);
  const arrow = words.find(({ text, from }) => text === "=>" && from >= token.from);
  const lambda = arrow && words.findLast(({ text, from }) => text === "fn" && from < arrow.from);
  if (arrow && lambda && (name === "fn" || name === "=>"))
    yield {
      ...said("A function without a name is written `fun x -> …`.", -2),
      title: "Write `fun … ->`",
      edits: [overwrite(lambda, "fun"), overwrite(arrow, "->")],
    };
  if (name === "return" && next) {
    const edits = unbound.occurrences.map((each) =>
      overwrite({ from: each.from, to: unbound.tokenAfter(each.to)?.from ?? each.to }, ""),
    );
    yield {
      ...said("OCaml has no `return`: a function's result is the value of its last expression."),
      title: "Remove `return`",
      edits,
    };
  }
  if (/^(break|continue)$/.test(name))
    yield said(
      `OCaml has no ${unbound.quoted}. To stop early, use a recursive function or the condition of a \`while\`.`,
    );
  if (/^[-+*/]=$/.test(name))
    yield said(
      `OCaml has no ${unbound.quoted}, and a name never changes its value. A reference does: \`r := !r ${name[0]} 1\`.`,
    );
  if (/^(int|string|bool|list|char)$/.test(name))
    yield said(
      `${unbound.quoted} is a type, not a value or a function. OCaml works out types by itself, and converts with functions such as \`int_of_float\`.`,
      1.4,
    );
  const statement = next?.text === "=" && node.parent?.from === token.from ? node.parent : undefined;
  const end = statement && unbound.tokenAfter(statement.to);
  if (end?.text === "in" || (end?.text === ";" && statement?.parent?.kind === "sequence")) {
    const hint = `Without \`let\`, \`=\` only compares, so line ${unbound.line(token)} does not define ${unbound.quoted}. The form is \`let ${name} = … in …\`.`;
    const edits = [insertAt(token.from, "let "), ...(end.text === ";" ? [overwrite(end, " in")] : [])];
    yield { ...said(hint, 0.5), title: "Write `let … in`", edits };
  }
  const isHead = unbound.definition.kind === "expression" && unbound.definition.tokens[0] === token;
  if (isHead && unbound.definition.tree.children[0]?.children.some((child) => unbound.bare(child) === "=")) {
    const hint = "Without `let` in front, this line is read as a comparison, not as a definition.";
    const isSlip = /^(lte|elt|var|def)$/.test(name) || distance(name, "let") === 1;
    yield {
      hint,
      title: "Write `let`",
      edits: [overwrite(token, isSlip ? "let" : `let ${name}`)],
      cost: 0.2,
      needsTypes: !isSlip,
    };
  }
}
