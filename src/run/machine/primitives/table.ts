import { raise } from "../signals.ts";
import { arrays } from "./arrays.ts";
import { bigarrays } from "./bigarrays.ts";
import { blocks } from "./blocks.ts";
import { boxedIntegers } from "./boxed.ts";
import { channels } from "./channels.ts";
import { comparisons } from "./compare.ts";
import { files } from "./files.ts";
import { floats } from "./floats.ts";
import { hashes } from "./hash.ts";
import { hooks } from "./hooks.ts";
import { lexing } from "./lexing.ts";
import { marshalling } from "./marshal.ts";
import type { Primitive } from "./primitive.ts";
import { regularExpressions } from "./str.ts";
import { strings } from "./strings.ts";
import { system } from "./system.ts";
import { testLibraries } from "./test-libraries.ts";

/** All that an `external` can name. */
const TABLE = new Map<string, Primitive>(
  [
    arrays,
    bigarrays,
    blocks,
    boxedIntegers,
    channels,
    comparisons,
    files,
    floats,
    hashes,
    hooks,
    lexing,
    marshalling,
    regularExpressions,
    strings,
    system,
    testLibraries,
  ].flatMap(Object.entries),
);

const WHAT_IS_MISSING: [RegExp, string][] = [
  [/^caml_sys_system_command$|^caml_unix_(fork|exec|spawn|wait|kill|pipe)/, "Other processes"],
  [
    /^caml_unix_.*(sock|host|addr|serv|proto|bind|connect|listen|accept|send|recv)/,
    "Sockets and the network",
  ],
  [/^caml_domain_spawn$|^caml_ml_condition_wait$/, "Domains and threads"],
  [/^caml_gr_/, "The windows of Graphics"],
  [/^ml_z_|_nat(_native)?$/, "The large numbers of Zarith and Num"],
];

function whyUnavailable(name: string): string {
  const missing = WHAT_IS_MISSING.find(([names]) => names.test(name))?.[1];
  if (missing) return `${missing} are not available in Culprit`;
  return `${name.startsWith("caml_unix_") ? name.replace("caml_unix_", "Unix.") : `The external function ${name}`} is not available in Culprit`;
}

/** One that does not exist raises `Failure` when it is called, so the rest of its module can be used. */
export const primitiveNamed = (name: string): Primitive =>
  TABLE.get(name) ?? (() => raise("Failure", whyUnavailable(name)));
