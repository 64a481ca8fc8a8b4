import * as z from "zod/mini";
import { type Deck, deckSchema, MOST_PROGRAMS } from "./deck.ts";
import { withPlainBreaks } from "./draft.ts";
import type { Reading } from "./json.ts";
import { causesOf, withCauses } from "./program.ts";
import { type Path, readTypedJson, type TypedJson } from "./typed-json.ts";
import { migrated, NEWEST_VERSION, versionFor } from "./version.ts";

const FORMAT = "culprit-deck";

export function writeDeckFile({ title, programs: all }: Deck): string {
  const programs = all.map((program) => withCauses(program, causesOf(program)));
  return `${JSON.stringify({ format: FORMAT, version: versionFor(all), title, programs }, null, 2)}\n`;
}

const formatSchema = z.object({ format: z.literal(FORMAT) });
const versionSchema = z.object({
  version: z.pipe(z.union([z.number(), z.string()]), z.coerce.number<string | number>().check(z.minimum(1))),
});

const KINDS: Record<string, string> = {
  string: "a text in double quotes",
  number: "a whole number, without quotes",
  int: "a whole number",
  boolean: "`true` or `false`",
  array: "a list in `[ ]`",
  object: "fields in `{ }`",
};

/** As in "`cause.from` of program 3". Programs count from 1, as in the deck's listing. */
function nameOf(path: Path): string {
  const [list, index, ...field] = path;
  if (index === undefined) return `\`${String(list)}\``;
  const program = `${Number(index) + 1}`;
  const names = field.filter((key) => typeof key === "string").join(".");
  return names ? `\`${names}\` of program ${program}` : `Program ${program}`;
}

function problemOf(issue: z.core.$ZodIssue, { faultAt }: TypedJson): string {
  const { path, input } = issue;
  if (issue.code === "too_big" && Array.isArray(input)) {
    const cause = `A deck holds at most ${MOST_PROGRAMS} programs, and this one has ${input.length}. Split it here.`;
    return faultAt([...path, MOST_PROGRAMS], cause);
  }
  if (issue.code === "custom") return faultAt(path, `${nameOf(path)} ${issue.message}.`);
  if (input === undefined) return faultAt(path, `${nameOf(path)} is missing.`);
  const kind = issue.code === "invalid_type" ? KINDS[issue.expected] : "an offset into the program, from 0";
  return faultAt(path, `${nameOf(path)} must be ${kind}.`);
}

function strayMarkIn({ programs }: Deck, { faultAt }: TypedJson): string | undefined {
  for (const [index, { source, cause, moreCauses = [] }] of programs.entries()) {
    const { length } = withPlainBreaks(source);
    const marks = [
      ...(cause ? [{ ...cause, field: ["cause"] }] : []),
      ...moreCauses.map((span, place) => ({ ...span, field: ["moreCauses", place] })),
    ];
    const stray = marks.find(({ from, to }) => from >= to || to > length);
    if (!stray) continue;
    const path = ["programs", index, ...stray.field];
    const why = stray.from < stray.to ? `but the program ends at ${length}` : "which marks nothing";
    return faultAt(path, `${nameOf(path)} runs from ${stray.from} to ${stray.to}, ${why}.`);
  }
  return undefined;
}

/** Scripts write `null` for a field that has no value. */
const withoutNulls = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_, each: unknown) => each ?? undefined);

export function readDeckFile(text: string): Reading<Deck> {
  const { content: json, problem } = readTypedJson(text);
  if (!json) return { problem };
  const { value, faultAt } = json;
  if (!formatSchema.safeParse(value).success) {
    return {
      problem: faultAt(["format"], `This is not a Culprit deck, which has \`"format": "${FORMAT}"\`.`),
    };
  }
  const version = versionSchema.safeParse(value).data?.version;
  if (!version) return { problem: faultAt(["version"], `A deck needs \`"version": ${NEWEST_VERSION}\`.`) };
  if (version > NEWEST_VERSION)
    return { problem: faultAt(["version"], "This deck was made by a newer version of Culprit.") };
  const { data, error } = deckSchema.safeParse(migrated(withoutNulls(value), version), { reportInput: true });
  if (!data) return { problem: problemOf(error.issues[0] as z.core.$ZodIssue, json) };
  const stray = strayMarkIn(data, json);
  return stray ? { problem: stray } : { content: data };
}
