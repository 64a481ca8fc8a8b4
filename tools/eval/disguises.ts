import type { Program } from "../../src/project/program.ts";
import { enclose, insertAt, overwrite } from "../../src/syntax/place.ts";
import type { Edit } from "../../src/syntax/span.ts";
import { descendants, type Node } from "../../src/syntax/tree.ts";
import type { Random } from "../mistakes/random.ts";

type Disguise = (program: Program, random: Random) => Edit[];

const nodesOf = ({ definitions }: Program): Node[] => definitions.flatMap(({ tree }) => descendants(tree));

/** Line breaks and comments at random wherever there was white space, and redundant parentheses. */
const reformatted: Disguise = (program, random) => {
  const gaps = program.tokens
    .slice(1)
    .map(({ from }, index) => ({ from: program.tokens[index]?.to ?? 0, to: from }));
  const spacing = gaps
    .filter(({ from, to }) => from < to)
    .map((gap) => overwrite(gap, random.pick([" ", " ", " ", " ", "  ", "\n    ", " (* note *) "]) ?? " "));
  const compound = nodesOf(program).filter(
    ({ kind }) => /^(apply|infix|if)$/.test(kind) && random.chance(0.3),
  );
  return [...spacing, ...compound.flatMap((node) => enclose(node, "(", ")"))];
};

const UNRELATED = [
  "let rec spare_gcd a b = if b = 0 then a else spare_gcd b (a mod b)",
  'let spare_greeting name = "Hello, " ^ name',
  "type spare_colour = Spare_red | Spare_blue of int",
  "let spare_primes = [2; 3; 5; 7]",
  "let spare_limit = 100",
  "let spare_mean a b = (a +. b) /. 2.",
];

const padded: Disguise = ({ definitions }, random) =>
  definitions
    .filter(({ kind }) => kind !== "expression")
    .map(({ from }) => insertAt(from, `${random.pick(UNRELATED)}\n\n`));

/** Every variable that the program binds gets a meaningless name, unless it is also a field, a label or the library's. */
const renamed: Disguise = (program, random) => {
  const nodes = nodesOf(program);
  const named = nodes.filter(
    ({ kind, inner }) => /^(binder|variable)$/.test(kind) && /^[a-z][\w']*$/.test(program.textOf(inner)),
  );
  const starts = new Set(named.map(({ inner }) => inner.from));
  const library = program.compiler
    .namesIn(program.compiler.initialScope)
    .values()
    .map(({ name }) => name);
  const otherwiseUsed = program.tokens.flatMap(({ from, text }, index) =>
    starts.has(from) && !/^[~?{]$/.test(program.tokens[index - 1]?.text ?? "") ? [] : [text],
  );
  const kept = new Set([...library, ...otherwiseUsed]);
  const bound = new Set(
    named.filter(({ kind }) => kind === "binder").map(({ inner }) => program.textOf(inner)),
  );
  const letters = (): string =>
    random
      .shuffled([..."bcdfghjklmnpqrstvwxz"])
      .slice(0, 5)
      .join("");
  const names = new Map([...bound].filter((name) => !kept.has(name)).map((name) => [name, letters()]));
  return named.flatMap(({ inner }) => {
    const name = names.get(program.textOf(inner));
    return name ? [overwrite(inner, name)] : [];
  });
};

/** Changes to a program that should not move its diagnosis. */
export const DISGUISES: Record<string, Disguise> = {
  reformatted,
  "unrelated definitions": padded,
  renamed,
};
