import { distance } from "fastest-levenshtein";
import { arrowsOf, head, isKnown } from "../../compiler/types.ts";
import { overwrite, quote } from "../../syntax/place.ts";
import { fits, variableCost, variablesFor } from "./shapes.ts";
import type { Proposal, Site } from "./site.ts";

/** Another variable in scope. */
export function* wrongVariable(site: Site): Iterable<Proposal> {
  const { node, definition } = site;
  if (node.kind !== "variable" || !site.matters(node) || site.bare().includes(".")) return;
  const binder = node.binder;
  // Replacing a name's only use would drop what the student computed for it.
  const strands = binder !== undefined && binder.uses.length === 1;
  for (const variable of variablesFor(site, site.wanted, 5)) {
    if (variable.name === site.bare()) continue;
    const isAlike = variable.name.length > 2 && distance(variable.name, site.bare()) <= 2;
    // A value that has other uses becomes a function only because nothing has settled its type.
    const isMadeAFunction = head(site.wanted) === "function" && head(variable.type) !== "function";
    yield {
      title: `Use ${quote(variable.name)} instead of ${quote(site.bare())}`,
      hint: `Is ${quote(site.bare())} the name that you meant here?`,
      edits: [overwrite(node.inner, variable.name)],
      losesCode: (strands || isMadeAFunction) && !variable.isUnused,
      cost: 0.7 + variableCost(variable) + (strands ? 1.2 : 0) - (isAlike ? 0.4 : 0),
    };
  }
}

/** Library functions that do nearly the same, by the name after the module's. */
const FAMILIES = [
  "map iter mapi iteri filter_map concat_map",
  "fold_left fold_right fold iter",
  "filter find exists for_all find_opt partition",
  "exists for_all mem",
  "assoc assoc_opt mem_assoc",
  "find find_opt mem find_all",
  "hd tl",
  "append concat flatten cons",
  "make init make_matrix",
  "fst snd",
  "split combine",
  "pop top peek take pop_opt",
  "add_char add_string",
  "int float",
  "printf sprintf",
  "print_int print_float print_string print_char print_endline print_newline",
  "string_of_int string_of_float string_of_bool int_of_string float_of_string",
  "float_of_int int_of_float string_of_int",
  "int_of_char char_of_int int_of_string",
  "code chr",
  "abs abs_float",
  "read_int read_line read_float",
  "of_list to_list",
  "nth get",
].map((family) => family.split(" "));

const CONTAINERS = ["List", "Array", "String", "Char", "Hashtbl", "Queue", "Stack", "Bytes"];

/** `List.map` for `List.iter`, `List.length` for `String.length`, `print_int` for `print_float`. */
export function* wrongLibraryFunction(site: Site): Iterable<Proposal> {
  const { node, wanted } = site;
  if (node.kind !== "variable" || !site.matters(node) || node.binder) return;
  const [, path = "", name = ""] = /^(?:([A-Z][\w.]*)\.)?(\w+)$/.exec(site.bare()) ?? [];
  if (!path && site.variables().some((variable) => variable.name === name)) return;
  const relatives = new Set([
    ...FAMILIES.filter((family) => family.includes(name)).flat(),
    `${name}_opt`,
    name.replace(/_opt$/, ""),
  ]);
  const modules = CONTAINERS.includes(path) ? CONTAINERS : [path];
  for (const module of modules) {
    const isSought = (other: string): boolean =>
      module === path
        ? other !== name && relatives.has(other)
        : other === name || (name === "nth" && other === "get");
    for (const value of site.names(module).values()) {
      if (!isSought(value.name) || !fits(value.type(), wanted)) continue;
      const dropsArgument =
        value.name === "print_newline" && isKnown(wanted) && head(arrowsOf(wanted)[0]?.parameter) !== "unit";
      if (dropsArgument) continue;
      const code = module ? `${module}.${value.name}` : value.name;
      yield {
        title: `Use ${quote(code)} instead of ${quote(site.bare())}`,
        hint: `Look at the type of ${quote(site.bare())}. The library has a close relative of it.`,
        edits: [overwrite(node.inner, code)],
        cost: 0.6 + distance(name, value.name) / 40,
      };
    }
  }
}

function otherMembers(site: Site, written: string): { name: string }[] {
  const [inner] = site.node.children;
  const innerType = inner && site.typeOf(inner);
  if (site.node.kind === "field") {
    const fields = site.names().fields();
    const owner = head(fields.find(({ name }) => name === written)?.record);
    return fields.filter(({ record, type }) => head(record) === owner && fits(type, site.wanted));
  }
  const all = site.names().constructors();
  const owner = head(isKnown(site.wanted) ? site.wanted : all.find(({ name }) => name === written)?.result);
  const count = !inner ? 0 : inner.kind.endsWith("tuple") ? inner.children.length : 1;
  return all.filter(
    ({ result, parameters }) =>
      head(result) === owner &&
      owner !== "exn" &&
      (parameters.length === 1 ? count > 0 && fits(parameters[0], innerType) : parameters.length === count),
  );
}

/** Another field of the same record, or another constructor for the same arguments. */
export function* wrongMember(site: Site): Iterable<Proposal> {
  const isField = site.node.kind === "field";
  const token = isField
    ? site.tokens().at(-1)
    : site.node.kind.endsWith("constructor")
      ? site.tokens()[0]
      : undefined;
  if (!token || token.kind === "symbol") return;
  const others = otherMembers(site, token.text).filter(({ name }) => name !== token.text && name !== "::");
  for (const { name } of others.slice(0, 4)) {
    yield {
      title: `Use ${quote(name)} instead of ${quote(token.text)}`,
      hint: `Is ${quote(token.text)} the ${isField ? "field" : "constructor"} that you meant here?`,
      edits: [overwrite(token, name)],
      cost: name.length > 3 && distance(name, token.text) <= 2 ? 0.8 : 1.6,
    };
  }
}
