import { LRUCache } from "lru-cache";
import type { Scope, Signature } from "../compiler/bundle.ts";
import type { CompileError } from "../compiler/results.ts";
import type { Definition } from "../syntax/definition.ts";
import { memoised } from "../syntax/lazy.ts";
import { CheckedFile, type Setting, type Taken } from "./checked-file.ts";
import type { Checker } from "./checker.ts";
import { excusing, type Gaps, gapsIn } from "./excuses.ts";
import { type Expectations, itemsOfInterface, NO_EXPECTATIONS } from "./expectations.ts";
import { MOST_FILES, type Whereabouts } from "./files.ts";
import { PARSER_EXTRAS } from "./generated.ts";
import { codePathOf, Graph } from "./graph.ts";
import { directiveOf } from "./imports.ts";
import { aliasesUnitOf, type Group, type Module } from "./layout.ts";
import { Sources } from "./sources.ts";

/** What a module gives to the files that name it. */
interface Unit {
  signature: Signature;
  /** The same for two versions of a file that define the same. */
  key: string;
  gaps?: Gaps;
}

/** What outlives one moment of a project. Nothing in it may outlive a restart of the compiler. */
interface Memory {
  since: Scope;
  sources: Sources;
  scopes: LRUCache<string, Scope>;
  units: LRUCache<string, Unit>;
  interfaces: LRUCache<string, { signature?: Signature; error?: CompileError }>;
  files: LRUCache<string, CheckedFile>;
}

const memories = new WeakMap<Checker, Memory>();
/** A checked file holds its typed trees. */
const FILES_KEPT = 6;

function memoryOf(checker: Checker): Memory {
  const { compiler } = checker;
  const kept = memories.get(checker);
  if (kept?.since === compiler.initialScope) return kept;
  const room = { max: 2 * MOST_FILES };
  const memory: Memory = {
    since: compiler.initialScope,
    sources: new Sources(compiler),
    scopes: new LRUCache(room),
    units: new LRUCache(room),
    interfaces: new LRUCache(room),
    files: new LRUCache({ max: FILES_KEPT }),
  };
  memories.set(checker, memory);
  return memory;
}

function remembered<Value extends object>(
  cache: LRUCache<string, Value>,
  key: string,
  compute: () => Value,
): Value {
  const value = cache.get(key) ?? compute();
  cache.set(key, value);
  return value;
}

export const sourcesOf = (checker: Checker): Sources => memoryOf(checker).sources;

/** A file, held to its own interface. */
export interface Held {
  file: CheckedFile;
  /** The compiler's words, if it does not meet the interface as a whole. */
  mismatch?: string;
}

/**
 * A project as it stands at one moment. Each file is checked after those that it needs, which it sees as modules. A file
 * is checked again only if its text, or the signature of one of those, has changed.
 */
export class Project {
  readonly checker: Checker;
  readonly graph: Graph;
  readonly #memory: Memory;

  /** Nothing for a module whose files cannot be read. */
  readonly #unitOf = memoised((module: Module): Unit | undefined => {
    const { compiler } = this.checker;
    const signature = module.mli && this.interfaceAt(module.mli).signature;
    if (signature) return { signature, key: this.#keyOf(module.mli as string) };
    const path = codePathOf(module);
    if (!path || this.graph.sourceAt(path).isRefused) return undefined;
    return remembered(this.#memory.units, this.#keyOf(path), () => {
      const file = this.asModule(path);
      return {
        signature: compiler.defined(file.setting.scope, file.scope),
        key: compiler.wholeKeyOf(file.scope),
        gaps: gapsIn(file, path === module.mly ? PARSER_EXTRAS : []),
      };
    });
  });

  readonly #scopeOf = memoised((module: Module): Scope => {
    const { checker, graph } = this;
    const { compiler } = checker;
    const present = graph.before(module).filter(this.#unitOf);
    const opens = graph.opensOf(module);
    const units = present.map((each) => [each.unit, this.#unitOf(each) as Unit] as const);
    const key = [
      compiler.interfaces.size,
      ...opens,
      ...units.map(([name, unit]) => `${name}=${unit.key}`),
    ].join();
    return remembered(this.#memory.scopes, key, () => {
      const wrapperOf = memoised((group: Group) => {
        const name = aliasesUnitOf(group);
        const own = present.filter((each) => each.group === group && each.unit !== each.name);
        return name ? [[name, compiler.aliases(own.map((each) => [each.name, each.unit]))] as const] : [];
      });
      // An alias finds only what was added before it, and a wrapper's files may alias one another through it.
      const signatures = present.flatMap((each) => [
        [each.unit, (this.#unitOf(each) as Unit).signature] as const,
        ...wrapperOf(each.group),
      ]);
      let scope = compiler.withUnits(compiler.initialScope, key, signatures);
      for (const name of opens) {
        const opened = compiler.check(scope, `open ${name}`);
        if (!opened.error) scope = opened.addTo(scope);
      }
      return scope;
    });
  });

  readonly #settingOf = memoised((module: Module): Setting => {
    const gaps = this.graph.before(module).flatMap((each) => this.#unitOf(each)?.gaps ?? []);
    const isUnreadable = (other: Module): boolean =>
      this.graph.dependsOn(other, module) || !this.#unitOf(other);
    const scope = this.#scopeOf(module);
    return { scope, excuses: excusing({ graph: this.graph, module, gaps, isUnreadable }) };
  });

  constructor(checker: Checker, text: string, whereabouts: Whereabouts, alsoOpen?: readonly string[]) {
    this.checker = checker;
    this.#memory = memoryOf(checker);
    this.graph = new Graph(this.#memory.sources, text, whereabouts, alsoOpen);
  }

  /** The same project with some files changed. */
  changed(texts: ReadonlyMap<string, string>, alsoOpen = this.graph.alsoOpen): Project {
    const { path } = this.graph;
    const files = [...this.graph.files.values()].map((file) => ({
      ...file,
      text: texts.get(file.path) ?? file.text,
    }));
    return new Project(
      this.checker,
      files.find((file) => file.path === path)?.text ?? "",
      { path, files },
      alsoOpen,
    );
  }

  /** The same project, as if the file began by opening a module. */
  opening(module: string): Project {
    return this.changed(new Map(), [module, ...this.graph.alsoOpen]);
  }

  /** Where an `.mli` file is checked. */
  settingAt(path: string): Setting {
    return this.#settingOf(this.graph.layout.moduleAt(path));
  }

  interfaceAt(path: string): { signature?: Signature; error?: CompileError } {
    const { text, isRefused } = this.graph.sourceAt(path);
    if (isRefused) return {};
    return remembered(this.#memory.interfaces, this.#keyOf(path), () =>
      this.checker.compiler.declared(this.settingAt(path).scope, text),
    );
  }

  /** A file as the files that name it see it. */
  asModule(path: string): CheckedFile {
    return remembered(this.#memory.files, this.#keyOf(path), () =>
      this.#check(path, this.settingAt(path), []),
    );
  }

  /** A file as its author sees it. One that another takes in by `#use` is checked in that place. */
  held(expected: Expectations = NO_EXPECTATIONS, path = this.graph.path): Held {
    const setting = this.#placeOf(path);
    const { mli } = this.graph.layout.moduleAt(path);
    const signature = mli && this.interfaceAt(mli).signature;
    const check = (expectations: Expectations): CheckedFile => this.#check(path, setting, [], expectations);
    if (!signature) return { file: check(expected) };
    const { compiler } = this.checker;
    const items = itemsOfInterface(compiler, this.graph.sourceAt(mli).text);
    const file = check({ ...expected, items: [...items, ...expected.items] });
    if (!file.isAtOddsWithExpectations) return { file };
    // An item is read in the program's scope, where a name may mean something else. The compiler has the last word.
    const free = check(expected);
    const mismatch = compiler.mismatchOf(setting.scope, free.scope, signature);
    return mismatch ? { file, mismatch } : { file: free };
  }

  #placeOf(path: string): Setting {
    const user = this.graph.userOf(path);
    if (!user) return this.settingAt(path);
    const setting = this.#placeOf(user);
    const file = this.#check(user, setting, []);
    const directive = file.program.definitions.find(
      (each) => file.entryOf(each).taken?.path === path,
    ) as Definition;
    return { ...setting, scope: file.entryOf(directive).before, unknown: file.unknownBefore(directive) };
  }

  #check(
    path: string,
    setting: Setting,
    users: readonly string[],
    expectations = NO_EXPECTATIONS,
  ): CheckedFile {
    const take = (directive: Definition, before: Scope): Taken | undefined =>
      this.#taken(directive, { ...setting, scope: before }, [...users, path]);
    return new CheckedFile(this.checker, this.graph.sourceAt(path).program(), expectations, {
      ...setting,
      take,
    });
  }

  /** What a `#use` or `#mod_use` in the last of some nested files brings. */
  #taken(directive: Definition, setting: Setting, users: readonly string[]): Taken | undefined {
    const { compiler } = this.checker;
    const use = directiveOf(directive);
    const path = use && this.graph.pathOf(use, users.at(-1) as string);
    if (!use || !path || users.includes(path)) return undefined;
    const file = this.#check(path, setting, users);
    const { module } = use;
    if (!module) return { path, file, addTo: (scope) => file.addTo(scope) };
    const unit = [module, compiler.defined(setting.scope, file.scope)] as const;
    const key = `${module}=${compiler.wholeKeyOf(file.scope)}`;
    return { path, file, module, addTo: (scope) => compiler.withUnits(scope, key, [unit]) };
  }

  /** All that the verdict on a file can depend on. */
  #keyOf(path: string): string {
    const scope = this.#scopeOf(this.graph.layout.moduleAt(path));
    const versions = this.graph.withUsed(path).map((each) => this.graph.sourceAt(each).id);
    return [this.checker.compiler.keyOf(scope, []), ...versions].join();
  }
}
