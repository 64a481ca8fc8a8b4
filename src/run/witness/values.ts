import { Level } from "../../syntax/precedence.ts";
import { atLevel, type Code, callCode, code, itemsCode, nameCode } from "./code.ts";
import { decline, type Kind, kind, unknown } from "./kinds.ts";

export type Value = Atom | Data | Routine | Hole;

export type Atom =
  | { is: "atom"; head: "int" | "float"; value: number }
  | { is: "atom"; head: "string" | "char"; value: string };

/** What puts values together. */
export interface Shape {
  form: "constructor" | "record" | "tuple" | "array" | "list";
  /** A constructor's. */
  name?: string;
  /** A record's. */
  fields?: string[];
  isMutable?: boolean;
  /** Fresh kinds: the whole's, then each part's. */
  kinds(): Kind[];
}

export interface Data {
  is: "data";
  shape: Shape;
  parts: Value[];
}

export interface Routine {
  is: "function";
  name: Code;
  arity: number;
  given: Value[];
  /** Fresh kinds for the parameters, if it is a library's. */
  needs?(): Kind[];
  /** Its work is shown as one step. */
  isQuiet?: boolean;
  /** How a call of it is written, if not in the usual way. */
  written?(parts: readonly Code[]): Code;
  /** All that an invented function ever gives. */
  constant?: Value;
  run(values: Value[]): Value;
}

/** An input that is not chosen until the program looks at it. */
export interface Hole {
  is: "hole";
  kind: Kind;
  /** Decides comparisons for as long as its kind is unknown. */
  rank?: number;
  value?: Exclude<Value, Hole>;
  /** The parts that `value` began with, which the program may have changed since. */
  firstParts?: Hole[];
}

export const hole = (of: Kind = unknown()): Hole => ({ is: "hole", kind: of });

export const data = (shape: Shape, ...parts: Value[]): Data => ({ is: "data", shape, parts });

/** An integer too large for JavaScript to hold exactly ends the run, as does a float that is no number. */
export function atom(head: Atom["head"], value: number | string): Atom {
  const isFaithful = head === "int" ? Number.isSafeInteger(value) : !Number.isNaN(value);
  return isFaithful
    ? ({ is: "atom", head, value: head === "int" ? Number(value) + 0 : value } as Atom)
    : decline();
}

export function tupleOf(count: number): Shape {
  const kinds = (): Kind[] => {
    const parts = Array.from({ length: count }, unknown);
    return [kind("tuple", ...parts), ...parts];
  };
  return { form: "tuple", kinds };
}

export function rowOf(form: "array" | "list", count: number): Shape {
  const kinds = (item = unknown()): Kind[] => [kind(form, item), ...Array<Kind>(count).fill(item)];
  return { form, isMutable: form === "array", kinds };
}

const constant = (name: string, of: () => Kind): Data =>
  data({ form: "constructor", name, kinds: () => [of()] });

export const UNIT: Data = constant("()", () => kind("unit"));
export const FALSE: Data = constant("false", () => kind("bool"));
export const TRUE: Data = constant("true", () => kind("bool"));
export const NIL: Data = constant("[]", () => kind("list", unknown()));
export const CONS: Shape = {
  form: "constructor",
  name: "::",
  kinds: (item = unknown()) => [kind("list", item), item, kind("list", item)],
};

export const listOf = (items: readonly Value[]): Value =>
  items.reduceRight((rest, item) => data(CONS, item, rest), NIL);

export function shapeCode({ form, name = "", fields = [] }: Shape, parts: readonly Code[]): Code {
  if (form === "tuple") return itemsCode("(", parts, ", ", ")");
  if (form === "list") return itemsCode("[", parts, "; ", "]");
  if (form === "array") return itemsCode("[|", parts, "; ", "|]");
  if (form === "record") {
    if (fields.join() === "contents") return callCode([code("ref"), ...parts]);
    const pairs = parts.map((part, index) => code(`${fields[index]} = ${atLevel(Level.or, part)}`));
    return itemsCode("{", pairs, "; ", "}");
  }
  if (name === "::") return callCode([nameCode(name), ...parts]);
  return callCode([code(name), ...(parts.length > 1 ? [itemsCode("(", parts, ", ", ")")] : parts)]);
}

function atomCode({ head, value }: Atom): Code {
  if (typeof value === "string") {
    const inner = JSON.stringify(value).slice(1, -1);
    return code(head === "string" ? `"${inner}"` : `'${inner.replace("'", "\\'").replace('\\"', '"')}'`);
  }
  if (!Number.isFinite(value)) return code(value > 0 ? "infinity" : "neg_infinity");
  const text =
    head === "int" ? String(value) : String(Number(value.toPrecision(12))).replace(/^-?\d+$/, "$&.0");
  return code(text, value < 0 ? Level.negation : Level.atom);
}

const MOST_PARTS_SHOWN = 60;

export function valueCode(value: Value, room = { left: MOST_PARTS_SHOWN }): Code {
  const show = (part: Value): Code => valueCode(part, room);
  if (--room.left < 0) return code("…");
  if (value.is === "hole") return code("_");
  if (value.is === "atom") return atomCode(value);
  if (value.is === "function") return callCode([value.name, ...value.given.map(show)]);
  if (value.shape !== CONS) return shapeCode(value.shape, value.parts.map(show));
  const items: Code[] = [];
  for (let rest: Value = value; rest.is === "data" && rest.shape === CONS && room.left >= 0; ) {
    items.push(show(rest.parts[0] as Value));
    rest = rest.parts[1] as Value;
  }
  return itemsCode("[", items, "; ", "]");
}
