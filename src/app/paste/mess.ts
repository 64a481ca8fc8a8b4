import type { Edit, Span } from "../../syntax/span.ts";

/** Something that came along when code was copied, and the edits that remove it. */
export interface Mess {
  cause: string;
  edits: Edit[];
}

interface Line extends Span {
  text: string;
}

const STRING = String.raw`"(?:\\[^]|[^"\\])*"|\{([a-z_]*)\|[^]*?\|\1\}|'(?:\\.|[^\\'])'`;

/** The text with comments and literals blanked out, since anything may stand in those. */
function codeOnly(source: string): string {
  let code = "";
  let depth = 0;
  for (const { 0: found, index } of source.matchAll(new RegExp(String.raw`${STRING}|\(\*|\*\)`, "g"))) {
    const blanked = (text: string): string => text.replace(/[^\n]/g, "_");
    const between = source.slice(code.length, index);
    code += (depth > 0 ? blanked(between) : between) + blanked(found);
    if (found === "(*") depth++;
    if (found === "*)" && depth > 0) depth--;
  }
  return code + source.slice(code.length);
}

/** Each with its line break. */
const linesOf = (text: string): Line[] =>
  [...text.matchAll(/[^\n]*\n|[^\n]+/g)].map(({ 0: line, index }) => ({
    from: index,
    to: index + line.length,
    text: line,
  }));

const removal = ({ from, to }: Span): Edit => ({ from, to, insert: "" });

const fences = (code: string): Edit[] =>
  linesOf(code)
    .filter(({ text }) => /^\s*(```|~~~)[`~]*\s*\w*\s*$/.test(text))
    .map(removal);

const PROMPT = /^(?:utop(?:\[\d+\])? ?# ?|#(?: (?! *(?:use|require|load|directory)\b|\d+ _)|(?=\n|$)))/;
const BANNER = /^\s*(OCaml version \d|Objective Caml version|Enter #help|─)/;
const DEFINITION = /^(let|open|include)\b/;

/** Removes the prompts, and the answers that follow each phrase's `;;`. */
function transcript(code: string, source: string): Edit[] {
  const lines = linesOf(code);
  const first = lines.find(({ text }) => PROMPT.test(text));
  if (!first || !code.includes(";;", first.from)) return [];
  const edits: Edit[] = [];
  let place: "outside" | "phrase" | "answer" = "outside";
  for (const line of lines) {
    const prompt = PROMPT.exec(line.text)?.[0];
    if (prompt) place = "phrase";
    else if (place === "answer" && (line.text.trim() === "" || DEFINITION.test(line.text))) place = "outside";

    if (prompt) edits.push(removal({ from: line.from, to: line.from + prompt.length }));
    else if (place === "answer" || BANNER.test(source.slice(line.from, line.to))) edits.push(removal(line));
    if (place === "phrase" && line.text.includes(";;")) place = "answer";
  }
  return edits;
}

const LOOKALIKES: { name: string; pattern: RegExp; plain: string }[] = [
  { name: "curly quotes", pattern: /[“”„]/g, plain: '"' },
  { name: "curly quotes", pattern: /[‘’]/g, plain: "'" },
  { name: "non-breaking spaces", pattern: /[\u00a0\u2000-\u200a\u202f\u3000]/g, plain: " " },
  // The compiler lets a byte-order mark through at the very start.
  { name: "invisible characters", pattern: /[\u00ad\u200b\u2060]|(?!^)\ufeff/g, plain: "" },
  { name: "typeset dashes", pattern: /[–—−]/g, plain: "-" },
  { name: "typeset arrows", pattern: /→/g, plain: "->" },
];

function lookalikes(code: string): Mess | undefined {
  // What stands between curly quotes is a string too, and keeps its own apostrophes and dashes.
  const outside = code.replace(/(?<=“)[^“”\n]*(?=”)/g, (inside) => "_".repeat(inside.length));
  const found = LOOKALIKES.flatMap(({ name, pattern, plain }) =>
    [...outside.matchAll(pattern)].map(({ index }) => ({
      name,
      edit: { from: index, to: index + 1, insert: plain },
    })),
  );
  if (found.length === 0) return undefined;
  const names = new Intl.ListFormat("en-GB").format(new Set(found.map(({ name }) => name)));
  return {
    cause: `This code has ${names}, as text from slides and PDFs does. OCaml cannot read them.`,
    edits: found.map(({ edit }) => edit),
  };
}

/** The outermost kind of mess in a text, if any. Cleaning that up may show another. */
export function findMess(source: string): Mess | undefined {
  const code = codeOnly(source);
  const wrappings: Mess[] = [
    {
      cause: "This code still has the backtick lines of a Markdown code block around it.",
      edits: fences(code),
    },
    {
      cause:
        "This is a toplevel transcript. Its `#` prompts and OCaml's answers are not part of the program.",
      edits: transcript(code, source),
    },
  ];
  return wrappings.find(({ edits }) => edits.length > 0) ?? lookalikes(code);
}
