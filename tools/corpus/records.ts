import type { Split } from "./split.ts";

// Table III of the ManyTypes4Py paper, spelt and shaped as LibSA4Py writes it.

/** Names and their types. An unknown type is the empty string. */
export type Typed = Record<string, string>;

export interface Docstring {
  func: string | null;
  ret: string | null;
  long_descr: string | null;
}

export interface FunctionRecord {
  name: string;
  params: Typed;
  ret_exprs: string[];
  /** For each parameter, the names in each statement that uses it. Lemmatising joins them in one list. */
  params_occur: Record<string, string[][] | string[]>;
  ret_type: string;
  variables: Typed;
  /** Not in Table III, but Table II counts it. */
  params_descr: Record<string, string | null>;
  docstring: Docstring;
}

export interface ClassRecord {
  name: string;
  variables: Typed;
  funcs: FunctionRecord[];
}

export interface ModuleRecord {
  untyped_seq: string;
  typed_seq: string;
  imports: string[];
  variables: Typed;
  classes: ClassRecord[];
  funcs: FunctionRecord[];
}

/** Has one key, `author/repo`. */
export type ProjectRecord = Record<string, { src_files: Record<string, ModuleRecord & { set: Split }> }>;

/** A token without spaces in it, and its type if it is an identifier that has one. */
export interface Word {
  text: string;
  type?: string | undefined;
}

/** Both sequences come from one list, so they cannot fall out of step. */
export const sequencesOf = (words: readonly Word[]): Pick<ModuleRecord, "untyped_seq" | "typed_seq"> => ({
  untyped_seq: words.map(({ text }) => text).join(" "),
  typed_seq: words.map(({ type }) => (type ? `$${type.replace(/\s/g, "")}$` : "0")).join(" "),
});

export const functionsIn = (module: ModuleRecord): FunctionRecord[] => [
  ...module.funcs,
  ...module.classes.flatMap(({ funcs }) => funcs),
];

/** A parameter's entry in `params_occur`. A statement with no other name says nothing about it. */
export const occurrencesIn = (statements: readonly string[][], name: string): string[][] =>
  statements.filter((names) => names.length > 1 && names.includes(name));

/** The first line, and the rest. */
export function summaryOf(text: string): Omit<Docstring, "ret"> {
  const [first, ...rest] = text.split("\n");
  return { func: first || null, long_descr: rest.join("\n").trim() || null };
}
