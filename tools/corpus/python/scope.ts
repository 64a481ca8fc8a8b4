import { bindersIn, codeOf, fieldOf, fieldsOf, type Syntax } from "./syntax.ts";

/** The built-in names that make sense in an annotation. */
const BUILT_IN = new RegExp(
  `^(${[
    "bool|int|float|complex|str|bytes|bytearray|memoryview",
    "list|tuple|set|frozenset|dict|range|slice|enumerate|zip|map|filter|iter",
    "object|type|property|classmethod|staticmethod|super|callable|any|all",
    "Ellipsis|NotImplemented|StopIteration|SystemExit|KeyboardInterrupt",
    "(Base)?Exception(Group)?|\\w*Warning|\\w+Error",
  ].join("|")})$`,
);

const IMPORTS = new Set(["import_statement", "import_from_statement", "future_import_statement"]);

export const isImport = ({ type }: Syntax): boolean => IMPORTS.has(type);

export interface Import {
  /** Without the dots of a relative import. Empty for a plain `import`. */
  module: string;
  names: { name: string; alias: string }[];
}

export function readImport(source: string, node: Syntax): Import {
  const module =
    node.type === "future_import_statement" ? "__future__" : codeOf(source, fieldOf(node, "module_name"));
  return {
    module: module.replace(/^\.+/, ""),
    names: fieldsOf(node, "name").map((each) => ({
      name: codeOf(source, fieldOf(each, "name") ?? each),
      alias: codeOf(source, fieldOf(each, "alias")),
    })),
  };
}

/** A module, class or function, with the full name of everything that it binds. */
export class Scope {
  readonly #source: string;
  readonly #parent: Scope | undefined;
  readonly #isClass: boolean;
  /** What the full name of anything defined here starts with. */
  readonly #prefix: string;
  readonly #fullNames = new Map<string, string>();

  constructor(source: string, node: Syntax, parent?: Scope) {
    this.#source = source;
    this.#parent = parent;
    this.#isClass = node.type === "class_definition";
    const name = codeOf(source, fieldOf(node, "name"));
    this.#prefix = parent ? `${parent.#prefix}${name}.${this.#isClass ? "" : "<locals>."}` : "";
    this.#bindAll(fieldOf(node, "parameters"));
    this.#collect(fieldOf(node, "body") ?? node);
  }

  /** `t.List` is `typing.List` after `import typing as t`. Nothing if the name is not bound. */
  fullName(dotted: string): string | undefined {
    const [head = "", ...rest] = dotted.split(".");
    let found = this.#fullNames.get(head);
    // A class's names are not visible from within its methods.
    for (let outer = this.#parent; outer && found === undefined; outer = outer.#parent) {
      if (!outer.#isClass) found = outer.#fullNames.get(head);
    }
    found ??= BUILT_IN.test(head) ? `builtins.${head}` : undefined;
    // What a function defines has no name outside it.
    return found === undefined || found.includes("<") ? undefined : [found, ...rest].join(".");
  }

  #bind(name: string, fullName: string): void {
    if (!this.#fullNames.has(name)) this.#fullNames.set(name, fullName);
  }

  #bindAll(target: Syntax | undefined): void {
    for (const binder of target ? bindersIn(target) : []) {
      const name = codeOf(this.#source, binder);
      this.#bind(name, this.#prefix + name);
    }
  }

  #collect(node: Syntax): void {
    if (node.type === "function_definition" || node.type === "class_definition") {
      this.#bindAll(fieldOf(node, "name"));
    } else if (isImport(node)) {
      const { module, names } = readImport(this.#source, node);
      for (const { name, alias } of names) {
        const bound = alias ? name : name.replace(/\..*/, "");
        this.#bind(alias || bound, module ? `${module}.${bound}` : bound);
      }
    } else {
      if (node.type === "assignment" || node.type === "for_statement") this.#bindAll(fieldOf(node, "left"));
      for (const child of node.children) this.#collect(child);
    }
  }
}
