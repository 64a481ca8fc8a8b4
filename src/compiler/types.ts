import type { Lazy } from "../syntax/lazy.ts";

/** An OCaml type as the compiler inferred it. Variable ids are comparable within one check. */
export type Type = VariableType | FunctionType | TupleType | NamedType | OtherType;

interface Written {
  /** As the compiler prints it, or `...` for a giant. */
  text: Lazy<string>;
  /** The compiler's own, for `Compiler.conflictOf`. A stored type has none. */
  native?: unknown;
}

export interface VariableType extends Written {
  kind: "variable";
  id: number;
}

export interface FunctionType extends Written {
  kind: "function";
  /** `~name`, `?name` or empty. */
  label: string;
  parameter: Type;
  result: Type;
}

export interface TupleType extends Written {
  kind: "tuple";
  items: Type[];
}

export interface NamedType extends Written {
  kind: "named";
  name: string;
  arguments: Type[];
  /** What the name abbreviates, if anything. */
  meaning?: Type;
}

/** An object, a polymorphic variant, a package, or the rest of a type too large to export. */
export interface OtherType extends Written {
  kind: "other";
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

/** What a function gives once it has had some arguments. */
export const resultAfter = (type: Type | undefined, count: number): Type | undefined =>
  count === 0 || !type ? type : arrowsOf(type)[count - 1]?.result;

/** The head of a type that may be unknown. */
export const head = (type: Type | undefined): string => (type ? headOf(type) : "variable");

export const isKnown = (type: Type | undefined): type is Type => head(type) !== "variable";

export const variablesIn = (type: Type): number[] => {
  const meaning = expanded(type);
  return meaning.kind === "variable" ? [meaning.id] : partsOf(meaning).flatMap(variablesIn);
};

/** The variables of a type's text, in order. */
function variablesWritten(type: Type): number[] {
  if (type.kind === "variable") return [type.id];
  return (type.kind === "named" ? type.arguments : partsOf(type)).flatMap(variablesWritten);
}

/** The compiler names each type's variables afresh. This gives each one name across several types. */
export function namingTogether(): (type: Type) => string {
  const names = new Map<number | string, string>();
  return (type) => {
    const ids = [...new Set(variablesWritten(type))];
    const text = type.text().replace(/\s+/g, " ");
    const written = [...new Set(text.match(/(?<![\w'])'\w+/g))];
    return text.replace(/(?<![\w'])'\w+/g, (own) => {
      const id = (written.length === ids.length && ids[written.indexOf(own)]) || own;
      const suffix = names.size < 26 ? "" : Math.floor(names.size / 26);
      if (!names.has(id)) names.set(id, `'${String.fromCharCode(97 + (names.size % 26))}${suffix}`);
      return names.get(id) ?? own;
    });
  };
}

/** A type's text, on one line. */
export const typeText = (type: Type): string => namingTogether()(type);
