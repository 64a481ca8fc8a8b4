import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { positionOf } from "../../syntax/span.ts";
import type { Reading } from "./json.ts";

// JSON as people type it: comments and trailing commas are fine, and any fault is given with its line.

export type Path = readonly PropertyKey[];

export interface TypedJson {
  value: unknown;
  /** A message that starts with the line of the value at a path, or of what should have held it. */
  faultAt(path: Path, cause: string): string;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "A comma is missing here, or at the end of the line before.",
  ColonExpected: "A colon is missing after a field's name.",
  PropertyNameExpected: "A field's name in double quotes belongs here.",
  ValueExpected: "A value is missing here.",
  CloseBraceExpected: "A `}` is missing.",
  CloseBracketExpected: "A `]` is missing.",
  EndOfFileExpected: "The file goes on after its outermost bracket has closed.",
  UnexpectedEndOfComment: "A comment is never closed.",
  UnexpectedEndOfString: "A text has no closing quote on its line. Write a line break inside it as `\\n`.",
  InvalidEscapeCharacter: "A backslash inside a text must be doubled: `\\\\`.",
  InvalidUnicode: "`\\u` must be followed by four hexadecimal digits. To mean a backslash, write `\\\\`.",
  InvalidCharacter: "A text holds a tab or another control character. Write a tab as `\\t`.",
};

function strayCause(stray: string): string {
  if (/^[“”„«‘’']/.test(stray)) return `Write a straight double quote in place of \`${stray[0]}\`.`;
  if (/^\s/.test(stray)) return "There is a special space, as a word processor writes. Type an ordinary one.";
  if (stray.startsWith("```")) return "A Markdown code fence is not part of the JSON. Remove it.";
  const shown = stray.slice(0, 30).replaceAll("`", "'");
  return `\`${shown}\` is not JSON. Names and texts need double quotes, and a quote inside a text a backslash.`;
}

function causeOf(text: string, { error, offset, length }: ParseError): string {
  const cause = CAUSES[printParseErrorCode(error)] ?? strayCause(text.slice(offset, offset + length));
  return offset < text.trimEnd().length
    ? cause
    : "The file ends too early: it was cut short, or a bracket is not closed.";
}

function childAt(node: Node, key: PropertyKey | undefined): Node | undefined {
  if (node.type === "array") return typeof key === "number" ? node.children?.[key] : undefined;
  return node.children?.find(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function nodeAt(node: Node, [key, ...rest]: Path): Node {
  const child = childAt(node, key);
  return child ? nodeAt(child, rest) : node;
}

/** The second of two fields with one name, which would silently replace the first. */
function repeatedName({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const name = type === "object" ? child.children?.[0] : undefined;
    const repeated = name && seen.has(name.value) ? name : repeatedName(child);
    if (repeated) return repeated;
    seen.add(name?.value);
  }
  return undefined;
}

function read(text: string): Reading<TypedJson> {
  const located = (offset: number, cause: string): string =>
    `Line ${positionOf(text, Math.min(offset, text.trimEnd().length)).line}: ${cause}`;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) return { problem: located(error.offset, causeOf(text, error)) };
  if (!root) return { problem: "It is empty." };
  const repeated = repeatedName(root);
  if (repeated) return { problem: located(repeated.offset, `\`${repeated.value}\` is given twice.`) };
  return {
    content: {
      value: getNodeValue(root),
      faultAt: (path, cause) => located(nodeAt(root, path).offset, cause),
    },
  };
}

export function readTypedJson(text: string): Reading<TypedJson> {
  try {
    return read(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  } catch (error) {
    // The parser recurses. Firefox has its own error for a full stack.
    if (error instanceof RangeError || (error as Error).name === "InternalError") {
      return { problem: "Its brackets are nested too deeply." };
    }
    throw error;
  }
}
