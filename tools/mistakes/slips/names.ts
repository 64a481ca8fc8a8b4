import { visibleAt } from "../../../src/syntax/bindings.ts";
import { overwrite } from "../../../src/syntax/place.ts";
import { levelOf } from "../../../src/syntax/precedence.ts";
import { overlaps } from "../../../src/syntax/span.ts";
import { descendants, isExpression } from "../../../src/syntax/tree.ts";
import type { Damage, Spot } from "../spot.ts";

export function* wrongVariable(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  if (node.kind !== "variable" || spot.isCallee || !node.binder) return;
  const others = spot.localNames().filter((name) => name !== spot.bare());
  const name = random.weighted(others, (other) => 1 / (2 + others.indexOf(other)));
  if (name) yield { edits: [overwrite(node.inner, name)] };
}

export function* wrongFunction(spot: Spot): Iterable<Damage> {
  if (spot.node.kind !== "variable" || spot.shape() !== "function") return;
  const local = visibleAt(spot.node).filter((binder) => spot.shape(binder) === "function");
  const own = [...local.map((binder) => spot.bare(binder)), ...spot.topLevelNames()];
  const name = own.includes(spot.bare())
    ? spot.random.pick(own.filter((other) => other !== spot.bare()))
    : undefined;
  if (name) yield { edits: [overwrite(spot.node.inner, name)] };
}

/** Library functions that are taken for one another. It overlaps with what the fixes know, but is not the same list. */
const LOOKALIKES = [
  "List.map List.iter List.filter Array.map",
  "List.iter List.map List.iteri Array.iter",
  "Array.iter Array.map Array.iteri List.iter String.iter",
  "List.fold_left List.fold_right Array.fold_left",
  "List.length Array.length String.length",
  "List.mem List.exists List.find List.assoc",
  "List.exists List.for_all List.filter List.map",
  "List.hd List.tl List.rev",
  "List.rev List.tl List.concat List.sort",
  "List.append List.concat List.combine List.cons",
  "List.combine List.split List.map2",
  "List.assoc List.assoc_opt List.mem_assoc",
  "List.find List.find_opt List.filter",
  "List.nth Array.get String.get",
  "List.mapi List.map",
  "List.concat_map List.map List.filter_map",
  "String.concat List.concat",
  "String.sub Array.sub String.get",
  "Array.make Array.init Array.make_matrix",
  "Hashtbl.find Hashtbl.find_opt Hashtbl.mem",
  "Hashtbl.iter Hashtbl.fold List.iter",
  "Queue.pop Stack.pop Queue.push",
  "Buffer.add_char Buffer.add_string",
  "Random.int Random.float",
  "Printf.printf Printf.sprintf print_string",
  "print_int print_float print_string",
  "print_string print_char print_int",
  "print_endline print_newline print_int",
  "string_of_int int_of_string string_of_float",
  "float_of_int int_of_float",
  "Char.code Char.chr int_of_string",
  "fst snd List.hd",
  "abs abs_float",
  "failwith raise",
].map((group) => group.split(" "));

export function* wrongLibraryFunction(spot: Spot): Iterable<Damage> {
  if (spot.node.kind !== "variable" || spot.node.binder) return;
  const name = spot.bare();
  const others = LOOKALIKES.filter((group) => group.includes(name)).flat();
  if (/^[A-Z].*\.find$/.test(name)) others.push(`${name}_opt`);
  if (name.endsWith("_opt")) others.push(name.slice(0, -"_opt".length));
  const other = spot.random.pick(others.filter((each) => each !== name));
  if (other) yield { edits: [overwrite(spot.node.inner, other)] };
}

export function* wrongMember(spot: Spot): Iterable<Damage> {
  const isField = spot.node.kind === "field";
  const token = isField
    ? spot.tokens().at(-1)
    : spot.node.kind.endsWith("constructor")
      ? spot.tokens()[0]
      : undefined;
  const declared = token ? spot.declared(isField ? "field-declaration" : "constructor-declaration") : [];
  const other =
    token &&
    declared.includes(token.text) &&
    spot.random.pick(declared.filter((name) => name !== token.text));
  if (token && other) yield { edits: [overwrite(token, other)], around: [spot.node.inner] };
}

/** Code that belongs somewhere else in the definition. No fix rule can undo this. */
export function* misplacedCode(spot: Spot): Iterable<Damage> {
  const { node, random } = spot;
  if (!isExpression(node) || spot.isCallee || spot.tokens().length > 12 || !random.chance(0.3)) return;
  const donor = random.pick(
    descendants(spot.definition.tree).filter(
      (other) =>
        /^(apply|infix|cons|field|tuple|index)$/.test(other.kind) &&
        !overlaps(other, node) &&
        other.to - other.from < 40,
    ),
  );
  if (donor) yield spot.becomes(spot.bare(donor), levelOf(spot.source, donor));
}

/** A function is called where it should be passed, or a `fun` is left out. */
export function* valueForFunction(spot: Spot): Iterable<Damage> {
  const { node } = spot;
  if (node.parent?.kind !== "apply" || spot.isCallee || spot.shape() !== "function") return;
  const argument = spot.random.pick(spot.localNames().slice(0, 4));
  if (node.kind === "variable" && argument) yield spot.becomes(`(${spot.bare()} ${argument})`);
  const body = node.children.at(-1);
  if (node.kind === "fun" && body) {
    const parts = descendants(body).filter((part) => isExpression(part) && part.children.length < 4);
    const part = spot.random.pick(parts.slice(0, 4));
    if (part) yield { edits: [spot.move(part)] };
  }
}
