import { memoised } from "../syntax/lazy.ts";
import { capitalised, type DuneFile, readDune, type Stanza } from "./dune.ts";
import { folderOf, nameIn, type ProjectFile } from "./files.ts";

/** Modules that see one another by their own names: those of a dune stanza, or else of a folder. */
export interface Group {
  folder: string;
  stanza?: Stanza;
  /** The one name by which the rest of the project knows a wrapped library. */
  wrapper?: string;
  modules: Map<string, Module>;
}

export interface Module {
  name: string;
  /** Its name to the compiler, which in a wrapped library is dune's `Library__Name`. */
  unit: string;
  group: Group;
  // The paths of its files. It has none if dune writes it.
  ml?: string;
  mli?: string;
  mll?: string;
  mly?: string;
}

const SOURCE = /^(.*)\.(ml[ily]?)$/is;

export const moduleNameOf = (path: string): string =>
  capitalised(SOURCE.exec(nameIn(path))?.[1] ?? nameIn(path));

/** The module that gives short names to the files of a wrapped library. A file of the library's own name displaces it. */
export const aliasesUnitOf = ({ wrapper, modules }: Group): string | undefined =>
  wrapper && (modules.has(wrapper) ? `${wrapper}__` : wrapper);

function stepsBetween(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((folder) => folder.split("/").filter(Boolean)) as [string[], string[]];
  const shared = ours.findIndex((name, index) => name !== theirs[index]);
  return ours.length + theirs.length - 2 * (shared < 0 ? ours.length : shared);
}

/** Which module each file makes, and which modules can name which. It reads no OCaml. */
export class Layout {
  readonly modules: Module[] = [];
  readonly #dunes = new Map<string, DuneFile>();
  readonly #groups = new Map<Stanza | string, Group>();
  readonly #byPath = new Map<string, Module>();

  /** The project's own libraries that a group may use. Without a stanza, nothing says that it may not. */
  readonly #librariesOf = memoised((group: Group): Group[] => {
    if (!group.stanza) return this.libraries;
    const reached = new Set([group]);
    for (const { stanza } of reached) {
      for (const name of stanza?.libraries ?? [])
        for (const found of this.librariesNamed(name)) reached.add(found);
    }
    return [...reached].slice(1);
  });

  constructor(files: readonly ProjectFile[]) {
    for (const { path, text } of files)
      if (nameIn(path) === "dune") this.#dunes.set(folderOf(path), readDune(text));
    for (const { path } of files) {
      if (nameIn(path) === "dune") continue;
      const module = this.#moduleFor(path);
      module[(SOURCE.exec(path)?.[2]?.toLowerCase() ?? "ml") as "ml"] ??= path;
      this.#byPath.set(path, module);
      const { folder } = module.group;
      const [subfolder, ...deeper] = path.slice(folder.length).split("/").filter(Boolean);
      if (deeper.length > 0 && this.#dunes.get(folder)?.subfolders === "qualified")
        this.#moduleFor(`${folder}/${subfolder}.ml`);
    }
    for (const [folder, { targets }] of this.#dunes)
      for (const name of targets) this.#moduleFor(`${folder}/${name}`);
  }

  get libraries(): Group[] {
    return [...this.#groups.values()].filter(({ stanza }) => stanza?.names.length);
  }

  librariesNamed(name: string): Group[] {
    return this.libraries.filter(({ stanza }) => stanza?.names.includes(name));
  }

  moduleAt(path: string): Module {
    return this.#byPath.get(path) as Module;
  }

  /** The modules behind a name: one, or all of a wrapped library's. `isStandard`: OCaml has a module of that name. */
  resolve(from: Module, name: string, isStandard: (name: string) => boolean): Module[] {
    const { group } = from;
    const sibling = group.modules.get(name);
    if (sibling) return sibling === from ? [] : [sibling];
    const libraries = this.#librariesOf(group).toSorted(
      (a, b) => stepsBetween(group.folder, a.folder) - stepsBetween(group.folder, b.folder),
    );
    for (const { wrapper, modules } of libraries) {
      const found = wrapper ? wrapper === name && [...modules.values()] : modules.get(name);
      if (found) return [found].flat();
    }
    const isConfined = group.stanza && !this.#dunes.get(group.folder)?.copiesFiles;
    return isConfined ? [] : this.#nearest(group.folder, name, isStandard);
  }

  /** A Makefile can put any folder on the compiler's path. Of two that are equally near, neither is taken. */
  #nearest(folder: string, name: string, isStandard: (name: string) => boolean): Module[] {
    const distanceOf = ({ group }: Module): number => stepsBetween(folder, group.folder);
    const [first, second] = this.modules
      .filter((module) => module.name === name)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    return first && !(second && distanceOf(second) === distanceOf(first)) && !isStandard(name) ? [first] : [];
  }

  /** The folder whose `dune` file speaks for this one. */
  #homeOf(folder: string): string {
    for (let above = folder; above && !this.#dunes.get(above)?.stanzas.length; ) {
      above = folderOf(above);
      if ((this.#dunes.get(above)?.subfolders ?? "no") !== "no") return above;
    }
    return folder;
  }

  #moduleFor(path: string): Module {
    const name = moduleNameOf(path);
    const folder = this.#homeOf(folderOf(path));
    const stanzas = this.#dunes.get(folder)?.stanzas ?? [];
    const stanza =
      stanzas.find((each) => each.claimOn(name) === "named") ?? stanzas.find((each) => each.claimOn(name));
    const wrapper = stanza?.isWrapped && stanza.names[0] ? capitalised(stanza.names[0]) : undefined;
    const group = this.#groups.get(stanza ?? folder) ?? { folder, stanza, wrapper, modules: new Map() };
    this.#groups.set(stanza ?? folder, group);
    if (!group.modules.has(name)) {
      const module = { name, unit: wrapper && wrapper !== name ? `${wrapper}__${name}` : name, group };
      group.modules.set(name, module);
      this.modules.push(module);
    }
    return group.modules.get(name);
  }
}
