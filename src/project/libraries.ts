/** Gives the text of a file in the deployment's folder `libraries/`, or nothing if it is not to be had. */
export type ReadLibrary = (name: string) => Promise<string | undefined>;

export const INDEX = "index.json";

/** An entry of the index. Each of its two files maps the names of modules to their compiled form. */
export interface Library {
  /** As dune and `#require` know it. */
  name: string;
  modules: string[];
  /** All that it needs, directly or not. */
  requires: string[];
  interfaces: string;
  code: string;
}

type Part = "interfaces" | "code";

/** Fetches a library when a program first names one of its modules. What cannot be had is asked for again later. */
export class Libraries {
  readonly #read: ReadLibrary;
  readonly #stores: Partial<Record<Part, Map<string, string>>>;
  readonly #loaded = new Set<string>();
  #index: Library[] | undefined;

  constructor(read: ReadLibrary, stores: Partial<Record<Part, Map<string, string>>>) {
    this.#read = read;
    this.#stores = stores;
  }

  /** Whether the deployment has a library, such as `ounit2` or `qcheck-core.runner`. */
  has(name: string): boolean {
    return this.#index?.some((library) => library.name.toLowerCase() === name.toLowerCase()) ?? false;
  }

  async provide(modules: readonly string[]): Promise<void> {
    if (modules.length === 0) return;
    this.#index ??= await this.#json<Library[]>(INDEX);
    const index = Array.isArray(this.#index) ? this.#index : [];
    const named = modules.flatMap(
      (module) => index.find((library) => library.modules.includes(module)) ?? [],
    );
    const needed = new Set(named.flatMap(({ name, requires }) => [name, ...requires]));
    const wanted = index.filter(({ name }) => needed.has(name) && !this.#loaded.has(name));
    const parts = wanted.flatMap((library) =>
      Object.entries(this.#stores).map(async ([part, store]) => ({
        store,
        units: await this.#json<Record<string, string>>(library[part as Part]),
      })),
    );
    const fetched = await Promise.all(parts);
    // Half a library would give wrong verdicts.
    if (fetched.some(({ units }) => !units)) return;
    for (const { store, units = {} } of fetched)
      for (const [name, unit] of Object.entries(units)) store.set(name, unit);
    for (const { name } of wanted) this.#loaded.add(name);
  }

  /** Some hosts answer for a missing file with a page. */
  async #json<T>(name: string): Promise<T | undefined> {
    try {
      return JSON.parse((await this.#read(name)) ?? "");
    } catch {
      return undefined;
    }
  }
}
