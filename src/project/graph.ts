import { memoised } from "../syntax/lazy.ts";
import {
  belongsToProject,
  folderOf,
  isSourceFile,
  nameIn,
  type ProjectFile,
  type Whereabouts,
} from "./files.ts";
import type { Use } from "./imports.ts";
import { aliasesUnitOf, type Layout, type Module } from "./layout.ts";
import type { Source, Sources } from "./sources.ts";

const UNNAMED = "program.ml";

/** The shortest way from a node back to itself, without that last step. */
function cycleFrom<Node>(start: Node, next: (node: Node) => readonly Node[]): Node[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const other of next(node)) {
      if (other === start) return way;
      if (!ways.has(other)) ways.set(other, [...way, other]);
    }
  }
  return undefined;
}

function reachedFrom<Node>(start: Node, next: (node: Node) => readonly Node[]): Set<Node> {
  const reached = new Set([start]);
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached;
}

function joined(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of `${folder}/${path}`.split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return names.join("/");
}

/** The file that gives a module its code. */
export const codePathOf = ({ ml, mll, mly }: Module): string | undefined => ml ?? mll ?? mly;

/** What depends on what among a project's files, as they stand at one moment. Only files that matter are read. */
export class Graph {
  /** Of the file that is being looked at. */
  readonly path: string;
  /** In the order of their paths. */
  readonly files: ReadonlyMap<string, ProjectFile>;
  readonly layout: Layout;
  /** Modules that the file is taken to open, though it does not. */
  readonly alsoOpen: readonly string[];
  readonly #sources: Sources;

  readonly sourceAt = memoised(
    (path: string): Source => this.#sources.read(this.files.get(path) as ProjectFile),
  );

  /** A file and all that it takes in by `#use` and `#mod_use`. */
  readonly withUsed = memoised((path: string): string[] => [
    ...reachedFrom(path, (each) => this.#usedBy(each)),
  ]);

  /** The modules that a module's files name. */
  readonly namesIn = memoised((module: Module): string[] => {
    const paths = [codePathOf(module), module.mli].flatMap((path) => (path ? this.withUsed(path) : []));
    const imports = paths.map((path) => this.sourceAt(path).imports());
    const taken = new Set(imports.flatMap(({ uses }) => uses.map((use) => use.module)));
    const opened = this.#flagsOf(module).map((name) => name.split(".")[0] as string);
    return [...new Set([...opened, ...imports.flatMap(({ modules }) => modules)])].filter(
      (name) => !taken.has(name),
    );
  });

  readonly #named = memoised((module: Module): Module[] => [
    ...new Set(this.namesIn(module).flatMap((name) => this.resolve(module, name))),
  ]);

  readonly #reached = memoised((module: Module) => reachedFrom(module, this.#named));

  /** All that must be compiled before a module, in order. Modules in a cycle with it are left out. */
  readonly before = memoised((module: Module): Module[] => {
    const needed = this.#named(module).filter((other) => !this.dependsOn(other, module));
    return [...new Set(needed.flatMap((other) => [...this.before(other), other]))];
  });

  constructor(
    sources: Sources,
    text: string,
    { path = UNNAMED, files = [] }: Whereabouts,
    alsoOpen: readonly string[] = [],
  ) {
    const own = { ...files.find((file) => file.path === path), path, text };
    const all = [own, ...files.filter((file) => file.path !== path && belongsToProject(file.path))];
    all.sort((a, b) => (a.path < b.path ? -1 : 1));
    this.path = path;
    this.alsoOpen = alsoOpen;
    this.files = new Map(all.map((file) => [file.path, file]));
    this.layout = sources.layoutOf(all);
    this.#sources = sources;
  }

  get module(): Module {
    return this.layout.moduleAt(this.path);
  }

  get sourcePaths(): string[] {
    return [...this.files.keys()].filter((path) => isSourceFile(path) || path === this.path);
  }

  isGiven(path: string): boolean {
    return this.files.get(path)?.isGiven === true;
  }

  isStandard(name: string): boolean {
    return this.#sources.reader.standardModules().includes(name);
  }

  resolve(from: Module, name: string): Module[] {
    return this.layout.resolve(from, name, (each) => this.isStandard(each));
  }

  dependsOn(module: Module, other: Module): boolean {
    return this.#reached(module).has(other);
  }

  /** What is open from a module's first line: the short names in dune's libraries, then what the build opens. */
  opensOf(module: Module): string[] {
    const before = this.before(module);
    const isByName = (other: Module): boolean =>
      other.group === module.group ||
      (other.unit !== other.name && this.resolve(module, other.name).includes(other));
    const aliases = before.filter(isByName).flatMap(({ group }) => aliasesUnitOf(group) ?? []);
    return [...new Set(aliases), ...this.#flagsOf(module)];
  }

  /** The names that a file, or what it needs, takes from neither the project nor OCaml. */
  foreignNames(path = this.path): string[] {
    const module = this.layout.moduleAt(this.firstUserOf(path));
    return [...this.before(module), module].flatMap((each) =>
      this.namesIn(each).filter((name) => this.resolve(each, name).length === 0 && !this.isStandard(name)),
    );
  }

  moduleCycle(): Module[] | undefined {
    return cycleFrom(this.module, this.#named);
  }

  cycleOfUses(path = this.path): string[] | undefined {
    return cycleFrom(path, (each) => this.#usedBy(each));
  }

  /** The toplevel looks in the folder that it was started in, which is likely to be the file's own or the root. */
  pathOf({ file }: Use, from: string): string | undefined {
    return [joined(folderOf(from), file), joined("", file)].find((path) => this.files.has(path));
  }

  /** The first file that takes this one in by `#use` or `#mod_use`, and so decides what it can see. */
  userOf(path: string): string | undefined {
    if (this.cycleOfUses(path)) return undefined;
    const mentions = ({ text }: ProjectFile): boolean => text.includes(`${nameIn(path)}"`);
    return [...this.files.values()].find((file) => mentions(file) && this.#usedBy(file.path).includes(path))
      ?.path;
  }

  firstUserOf(path: string): string {
    const user = this.userOf(path);
    return user ? this.firstUserOf(user) : path;
  }

  #usedBy(path: string): string[] {
    if (!this.files.get(path)?.text.includes("#")) return [];
    return this.sourceAt(path)
      .imports()
      .uses.flatMap((use) => this.pathOf(use, path) ?? []);
  }

  /** A given `prelude.ml` is open in the student's files beside it. */
  #flagsOf({ group, ml, mli }: Module): string[] {
    const prelude = group.modules.get("Prelude")?.ml;
    const hasPrelude =
      prelude && this.isGiven(prelude) && !this.isGiven(ml ?? mli ?? "") && !this.userOf(prelude);
    return [
      ...(group.stanza?.opens ?? []),
      ...(hasPrelude ? ["Prelude"] : []),
      ...(ml === this.path ? this.alsoOpen : []),
    ];
  }
}
