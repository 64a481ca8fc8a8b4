/** An OCaml type as the compiler inferred it. Variable ids are comparable within one check. */
export type Type = { kind: "variable"; id: number } | FunctionType | TupleType | NamedType | OtherType;

export interface FunctionType {
  kind: "function";
  /** `~name`, `?name` or empty. */
  label: string;
  parameter: Type;
  result: Type;
}

export interface TupleType {
  kind: "tuple";
  items: Type[];
}

export interface NamedType {
  kind: "named";
  name: string;
  arguments: Type[];
  /** What the name abbreviates, if anything. */
  meaning: Type | null;
}

/** An object, a polymorphic variant, a package, or the rest of a type too large to export. */
export interface OtherType {
  kind: "other";
  text: string;
}

export const expanded = (type: Type): Type => (type.kind === "named" && type.meaning) || type;

const shortName = (type: NamedType): string =>
  type.name.replace(/^(Stdlib(\.|__)|CamlinternalFormatBasics\.)/, "");

/** The outermost shape: `variable`, `function`, `tuple`, `other`, or a name such as `int` or `list`. */
export function headOf(type: Type): string {
  const meaning = expanded(type);
  return meaning.kind === "named" ? shortName(meaning) : meaning.kind;
}

/** The types directly inside: a list's element, a tuple's items, a function's two sides. */
export function partsOf(type: Type): Type[] {
  const meaning = expanded(type);
  if (meaning.kind === "function") return [meaning.parameter, meaning.result];
  if (meaning.kind === "tuple") return meaning.items;
  return meaning.kind === "named" ? meaning.arguments : [];
}

/** The arrows of a curried function, outermost first. Empty for any other type. */
export function arrowsOf(type: Type): FunctionType[] {
  const meaning = expanded(type);
  return meaning.kind === "function" ? [meaning, ...arrowsOf(meaning.result)] : [];
}

/** The innermost parts at which two types differ. Variables match anything. */
export function differenceOf(a: Type, b: Type): [Type, Type] | undefined {
  const heads = [headOf(a), headOf(b)];
  if (heads.includes("variable") || heads.includes("other")) return undefined;
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  if (heads[0] !== heads[1] || ours.length !== theirs.length) return [a, b];
  for (const [index, part] of ours.entries()) {
    const difference = differenceOf(part, theirs[index] ?? part);
    if (difference) return difference;
  }
  return undefined;
}

/** Whether two types have matching shapes. A cheap filter: only the compiler decides. */
export const mayUnify = (a: Type, b: Type): boolean => differenceOf(a, b) === undefined;

/** Makes a printer that writes types as OCaml does, giving each variable one name throughout. */
export function typePrinter(): (type: Type) => string {
  const names = new Map<number, string>();
  const variable = (id: number): string => {
    const suffix = names.size < 26 ? "" : Math.floor(names.size / 26);
    const name = names.get(id) ?? `'${String.fromCharCode(97 + (names.size % 26))}${suffix}`;
    names.set(id, name);
    return name;
  };
  const inside = (type: Type, bracketed: readonly Type["kind"][]): string =>
    bracketed.includes(type.kind) ? `(${print(type)})` : print(type);
  const atom = (type: Type): string => inside(type, ["function", "tuple"]);
  const print = (type: Type): string => {
    switch (type.kind) {
      case "variable":
        return variable(type.id);
      case "other":
        return type.text;
      case "tuple":
        return type.items.map(atom).join(" * ");
      case "function": {
        const label = type.label && `${type.label.replace("~", "")}:`;
        const written = (type.label.startsWith("?") && partsOf(type.parameter)[0]) || type.parameter;
        return `${label}${inside(written, ["function"])} -> ${print(type.result)}`;
      }
      case "named": {
        const [only, ...others] = type.arguments;
        if (!only) return shortName(type);
        const written = others.length > 0 ? `(${type.arguments.map(print).join(", ")})` : atom(only);
        return `${written} ${shortName(type)}`;
      }
    }
  };
  return print;
}

export const printType = (type: Type): string => typePrinter()(type);
