import { isBlameable } from "../../compiler/status.ts";
import { tryHole } from "../../evidence/probes.ts";
import { WhatIf } from "../../evidence/what-if.ts";
import { CheckedFile, type Failure } from "../../project/checked-file.ts";
import { Dependencies } from "../../project/dependencies.ts";
import type { Module } from "../../project/layout.ts";
import { Program } from "../../project/program.ts";
import type { Project } from "../../project/project.ts";
import { nameOf } from "../../syntax/bindings.ts";
import { type Definition, valuesOf } from "../../syntax/definition.ts";
import { Joined, type Passage } from "../../syntax/joined.ts";
import { inOrder, overlaps, sameSpan } from "../../syntax/span.ts";
import { descendants, type Node, nodeAround } from "../../syntax/tree.ts";

// The mistake may be in a definition that an error uses from another file. Such definitions are copied into the text that
// is examined, where they are probed, ranked and repaired like any others.

const ERRORS_ASKED = 4;
const DEFINITIONS_ASKED = 3;
const NAMES_ASKED = 8;
const MOST_TOKENS = 500;
const USERS_COPIED = 2;

/** A file whose code may be at fault, and how the failing file reaches it. */
interface Lender {
  path: string;
  file: CheckedFile;
  /** Where the copy goes. */
  at: number;
  /** The module that it is, after any that wraps it. Empty for a file that comes by `#use`. */
  route: string[];
  module?: Module;
}

interface Loan extends Lender {
  definitions: Set<Definition>;
  /** A type is in doubt, so the copy stands in for the whole module. */
  isWhole: boolean;
}

const sizeOf = (definitions: Iterable<Definition>): number =>
  [...definitions].reduce((sum, { tokens }) => sum + tokens.length, 0);

/** Where a name comes from, given its full name. An interface is a promise, so the code behind one is not in doubt. */
function lenderOf(
  project: Project,
  file: CheckedFile,
  user: Definition,
  fullName: string,
): Lender | undefined {
  const { graph } = project;
  const [head, name, deeper] = fullName.split(".");
  if (deeper) return undefined;
  const { definitions } = file.program;
  for (const [index, directive] of [...definitions.entries()].toReversed()) {
    const { taken } = file.entryOf(directive);
    if (!taken || directive.from > user.from) continue;
    const isIt = name ? taken.module === head : !taken.module && definitionOf(taken.file, fullName);
    const at = definitions[index + 1]?.from ?? 0;
    if (isIt)
      return graph.isGiven(taken.path)
        ? undefined
        : { ...taken, module: undefined, at, route: name ? [head as string] : [] };
  }
  const module = name ? graph.before(graph.module).find(({ unit }) => unit === head) : undefined;
  if (!module?.ml || module.mli || graph.isGiven(module.ml)) return undefined;
  const { wrapper } = module.group;
  const isWrapped = wrapper && wrapper !== module.name && graph.namesIn(graph.module).includes(wrapper);
  const isDirect = !isWrapped && graph.resolve(graph.module, module.name).includes(module);
  const route = isDirect || !wrapper ? [module.name] : [wrapper, module.name];
  return { path: module.ml, file: project.asModule(module.ml), at: 0, route, module };
}

const definitionOf = ({ program }: CheckedFile, name: string): Definition | undefined =>
  program.definitions.findLast((each) => valuesOf(each).includes(name));

class Borrower {
  readonly loans = new Map<string, Loan>();
  readonly #project: Project;
  readonly #file: CheckedFile;

  constructor(project: Project, file: CheckedFile) {
    this.#project = project;
    this.#file = file;
  }

  /** Borrows each value whose hole bears on the error, and a type whose constructor or field is where the error is. */
  borrowFor(failure: Failure): void {
    let whatIf: WhatIf | undefined;
    let asked = 0;
    const dependencies = new Dependencies(this.#file);
    const nearest = [failure.definition, ...dependencies.usedBy(failure.definition)].slice(
      0,
      DEFINITIONS_ASKED,
    );
    for (const user of nearest.filter((each) => each === failure.definition || this.#file.isSound(each))) {
      const gap = (node: Node): number => Math.abs(node.from - failure.from);
      const names = descendants(user.tree).filter((node) => node.kind === "variable" && !node.binder);
      for (const node of names.sort((a, b) => gap(a) - gap(b))) {
        const fullName = this.#fullNameOf("value", nameOf(this.#file.program.source, node), user);
        const lender = fullName && lenderOf(this.#project, this.#file, user, fullName);
        const definition = lender && definitionOf(lender.file, fullName.split(".").at(-1) ?? "");
        if (!definition || !lender.file.isSound(definition) || dependencies.referenceOf(node, user)?.source)
          continue;
        if (this.loans.get(lender.path)?.definitions.has(definition) || asked++ >= NAMES_ASKED) continue;
        whatIf ??= new WhatIf({ file: this.#file, failure });
        if (/clears|moves/.test(tryHole(whatIf, user, node).effect)) this.#borrow(lender, definition);
      }
    }
    this.#borrowTypeAt(failure);
  }

  #fullNameOf(sort: "value" | "constructor" | "field", name: string, user: Definition): string | undefined {
    return this.#file.program.compiler.resolve(this.#file.entryOf(user).before, sort, name)?.fullName();
  }

  #loanFrom(lender: Lender): Loan {
    const loan = this.loans.get(lender.path) ?? { ...lender, definitions: new Set(), isWhole: false };
    this.loans.set(lender.path, loan);
    return loan;
  }

  /** With its helpers, which may be at fault too, and its nearest users, which witness to what was meant. */
  #borrow(lender: Lender, definition: Definition): void {
    const dependencies = new Dependencies(lender.file);
    const company = [...dependencies.usedBy(definition), ...dependencies.usersOf(definition, USERS_COPIED)];
    for (const each of [definition, ...company]) {
      const used = sizeOf([...this.loans.values()].flatMap(({ definitions }) => [...definitions]));
      const fits =
        each.kind === "let" && lender.file.isSound(each) && used + each.tokens.length <= MOST_TOKENS;
      if (fits) this.#loanFrom(lender).definitions.add(each);
      else if (each === definition) return;
    }
  }

  /** A copy of a type is another type, so it must be that no other file stands between. */
  #borrowTypeAt(failure: Failure): void {
    const { graph } = this.#project;
    const { program } = this.#file;
    const node = nodeAround(failure.definition.tree, failure);
    const around = [node, node.parent, node.parent?.parent].find((each) =>
      /constructor|record|field/.test(each?.kind ?? ""),
    );
    const own = program
      .tokensIn(around ?? { from: 0, to: 0 })
      .filter((token) => !around?.children.some((child) => overlaps(child, token)));
    const [written = ""] =
      /(?:[A-Z][\w']*\.)*[A-Za-z_][\w']*/.exec(own.map(({ text }) => text).join("")) ?? [];
    const sort = around?.kind.endsWith("constructor") ? "constructor" : "field";
    const fullName = written && this.#fullNameOf(sort, written, failure.definition);
    const lender = fullName ? lenderOf(this.#project, this.#file, failure.definition, fullName) : undefined;
    const module = lender?.module;
    if (
      !lender ||
      !module ||
      lender.file.failures.length > 0 ||
      lender.file.program.tokens.length > MOST_TOKENS
    )
      return;
    if (!graph.before(graph.module).some((other) => other !== module && graph.dependsOn(other, module)))
      this.#loanFrom(lender).isWhole = true;
  }
}

/** Within the module, its own `include` keeps its types and its other values. */
function passagesFor({ path, file, route, definitions, isWhole }: Loan, project: Project): Passage[] {
  const all = file.program.definitions;
  const text = project.graph.sourceAt(path).program().source;
  const name = route.at(-1);
  const opens = all
    .filter((each) => each.kind === "open" && file.isSound(each))
    .map((each) => `${each.text} `);
  const heads = route.map(
    (each) => `module ${each} = struct ${isWhole && each === name ? "" : `include ${each} `}`,
  );
  const reopened = name && !isWhole && opens.length > 0 ? `${opens.join("")}open ${name}` : "";
  const copied = isWhole ? all.filter(({ kind }) => kind !== "directive") : inOrder([...definitions]);
  return [
    `;; ${heads.join("")}${reopened}`,
    ...copied.flatMap((span) => [{ path, text, span }, " ;;"]),
    `${" end".repeat(route.length)} ;;`,
  ];
}

export interface Borrowing {
  file: CheckedFile;
  joined: Joined;
}

/** The file with what it borrows. Nothing if it borrows nothing, or if the copies would change its errors. */
export function withBorrowed(project: Project, file: CheckedFile): Borrowing | undefined {
  const borrower = new Borrower(project, file);
  for (const failure of file.failures.filter(isBlameable).slice(0, ERRORS_ASKED)) borrower.borrowFor(failure);
  if (borrower.loans.size === 0) return undefined;
  const { checker, program, expectations, setting } = file;
  const insertions = [...borrower.loans.values()].map((loan) => ({
    at: loan.at,
    passages: passagesFor(loan, project),
  }));
  const joined = new Joined(project.graph.path, program.source, insertions);
  const widened = new CheckedFile(checker, new Program(checker.compiler, joined.text), expectations, setting);
  const isSame =
    widened.failures.length === file.failures.length &&
    widened.failures.every((failure, index) => {
      const place = joined.placeOf(failure);
      return place && !place.file && sameSpan(place, file.failures[index] as Failure);
    });
  return isSame ? { file: widened, joined } : undefined;
}
