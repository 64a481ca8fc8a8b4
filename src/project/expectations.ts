import type { Compiler } from "../compiler/compiler.ts";
import type { DefinedName } from "../syntax/definition.ts";
import { typographyEdits } from "../syntax/paste/typography.ts";
import {
  applyEdits,
  type Message,
  positionOf,
  type Span,
  shifted,
  spanBefore,
  textOf,
} from "../syntax/span.ts";
import type { Token } from "../syntax/tokens.ts";

/** An item of an interface that a program must meet: a `val`, a type, an exception, a module. */
export interface Expectation {
  /** As the compiler is given it. */
  line: string;
  /** Where it stands in the expected types. An item of the file's own interface has no such place. */
  span?: Span;
  defines: DefinedName[];
  /** The `open` items before it. */
  opens: string[];
}

export interface Expectations {
  items: Expectation[];
  /** One for each line that could not be read. */
  problems: Message[];
}

export const NO_EXPECTATIONS: Expectations = { items: [], problems: [] };

const STARTS_ITEM = /^(val|type|exception|module|external|open|include|class)$/;
const OPENS = /^([([{]\|?|\[[<>@%]+|sig|object)$/;
const CLOSES = /^(\|?[)\]}]|end)$/;

/** Cuts a text into what are probably its items, so that one bad line cannot spoil its neighbours. */
function likelyItems(text: string, tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [];
  const columnOf = ({ from }: Token): number => from - text.lastIndexOf("\n", from - 1);
  let open: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const [previous, first] = [tokens[index - 1], items.at(-1)?.[0]];
    const startsLine = !previous || text.slice(previous.to, token.from).includes("\n");
    const isInSignature = open.some((word) => word === "sig" || word === "object");
    const isKeyword = STARTS_ITEM.test(token.text) && !/^(with|and|module|class)$/.test(previous?.text ?? "");
    const isJoined =
      previous?.kind === "symbol" && !CLOSES.test(previous.text) && !/^(>|;;)$/.test(previous.text);
    const joins = /^(->|\*|\||:|=|and|with|of|\[@+|sig|[{[])$/.test(token.text) || CLOSES.test(token.text);
    const isIndented = first !== undefined && columnOf(token) > columnOf(first);
    const isStray = open.length === 0 && !isJoined && !joins && !isIndented;
    if (!first || (startsLine && !isInSignature && (isKeyword || isStray))) {
      items.push([]);
      open = [];
    }
    items.at(-1)?.push(token);
    if (OPENS.test(token.text)) open.push(token.text);
    if (CLOSES.test(token.text)) open.pop();
  }
  return items;
}

/** The toplevel writes a value after its type: `val f : int -> int = <fun>`. */
function withoutValue(tokens: Token[]): Token[] {
  const equals = tokens.findIndex(({ text }) => text === "=");
  const isPackage = tokens.slice(0, equals).some(({ text }) => text === "with");
  return tokens[0]?.text === "val" && equals > 0 && !isPackage ? tokens.slice(0, equals) : tokens;
}

export function readExpectations(compiler: Compiler, written: string): Expectations {
  const mark = written.startsWith("\uFEFF") ? [{ from: 0, to: 1, insert: " " }] : [];
  const typography = [...mark, ...typographyEdits(written)];
  const text = applyEdits(written, typography);
  const asWritten = (span: Span): Span => spanBefore(span, typography);
  const found: Expectations = { items: [], problems: [] };
  const opens: string[] = [];

  function read(tokens: Token[]): void {
    const kept = withoutValue(tokens);
    const [first, last] = [kept[0], kept.at(-1)];
    if (!first || !last) return;
    const parsed = compiler.interface(text.slice(first.from, last.to));
    if (parsed.error) {
      // An indented line that does not continue the item before it.
      const lastLine = text.lastIndexOf("\n", first.from + parsed.error.from);
      const before = tokens.filter(({ to }) => to <= lastLine);
      if (before.length > 0 && !compiler.interface(text.slice(first.from, lastLine)).error) {
        read(before);
        read(tokens.slice(before.length));
        return;
      }
      const place = parsed.error.from < parsed.error.to ? shifted(parsed.error, first.from) : last;
      found.problems.push({
        ...asWritten(place),
        message: parsed.error.message(positionOf(text, first.from)),
      });
      return;
    }
    for (const { kind, defines, ...own } of parsed.items) {
      const span = shifted(own, first.from);
      const line = textOf(text, span);
      if (kind === "open") opens.push(line);
      else if (kind !== "directive")
        found.items.push({ line, span: asWritten(span), defines, opens: [...opens] });
    }
  }

  for (const tokens of likelyItems(text, compiler.tokens(text))) read(tokens);
  return found;
}

/** The items of a file's own interface, which the compiler has accepted. */
export function itemsOfInterface(compiler: Compiler, text: string): Expectation[] {
  const parsed = compiler.interface(text);
  const items = parsed.error ? [] : parsed.items;
  const opensBefore = ({ from }: Span): string[] =>
    items.filter((each) => each.kind === "open" && each.from < from).map((each) => textOf(text, each));
  return items
    .filter(({ kind }) => kind !== "open" && kind !== "directive")
    .map((item) => ({ line: textOf(text, item), defines: item.defines, opens: opensBefore(item) }));
}
