import { trimmed } from "./strings.ts";

// The four conventions for docstrings. Each gives nothing for a text that breaks its rules.

export interface Entry {
  about: "parameter" | "result" | "other";
  name?: string | undefined;
  description: string | null;
}

export interface Reading {
  /** What comes before the first entry. */
  prose: string;
  entries: Entry[];
}

type Style = (text: string) => Reading | undefined;

const OTHER: Entry = { about: "other", description: null };

/** Cuts a text before each line that a pattern matches. The first part is what precedes them all. */
function cutBefore(text: string, lineStart: string): [string, ...string[]] {
  const [first = "", ...rest] = `\n${text}`.split(new RegExp(`(?<=\\n)(?=${lineStart})`, "m"));
  return [first.slice(1), ...rest];
}

/** Continuation lines lose their hanging indent. */
const unhung = (text: string): string => text.replace(/\n(.*)/s, (_, rest: string) => `\n${trimmed(rest)}`);

const reading = (prose: string, entries: readonly (Entry | undefined)[]): Reading | undefined =>
  entries.every((entry) => entry !== undefined) ? { prose, entries: [...entries] } : undefined;

/** `:param int size: How many.` */
const sphinx: Style = (text) => {
  const [prose, ...fields] = cutBefore(text, ":");
  let hasResultType = false;
  const entries = fields.flatMap((field): (Entry | undefined)[] => {
    const [, head, body = ""] = /^:+([^:]+):(.*)$/s.exec(field) ?? [];
    if (head === undefined) return [undefined];
    const [tag = "", ...words] = head.trim().split(/\s+/);
    const description = unhung(body.trim());
    if (tag === "rtype") hasResultType = true;
    if (tag === "rtype" || (tag === "type" && words.length === 1)) return [];
    if (/^(param(eter)?|arg(ument)?|attribute|key(word)?)$/.test(tag)) {
      return [
        [1, 2].includes(words.length) ? { about: "parameter", name: words.at(-1), description } : undefined,
      ];
    }
    if (!/^(returns?|yields?|raises?|except(ion)?)$/.test(tag)) return [OTHER];
    if (words.length > 1) return [undefined];
    return [/^(return|yield)/.test(tag) ? { about: "result", description } : OTHER];
  });
  const isResultBare = hasResultType && !entries.some((entry) => entry?.about === "result");
  return reading(prose, isResultBare ? [...entries, { about: "result", description: null }] : entries);
};

function googleItem(item: string, about: Entry["about"]): Entry | undefined {
  const [, head, body = ""] = /^([^:]*): ?(.*)$/s.exec(item) ?? [];
  if (head === undefined) return undefined;
  return {
    about,
    name: head.replace(/\s*\(.+\).*/s, ""),
    description: unhung(body).replace(/^\n+|\n+$/g, ""),
  };
}

function googleSection(section: string): (Entry | undefined)[] {
  const [, title = "", indented = ""] = /^(\w+):[ \t]*\n*((?:[ \t].*\n?|\n)*)/.exec(section) ?? [];
  const body = indented.replace(/\n+$/, "");
  if (title.startsWith("Example")) return [OTHER];
  if (title === "Returns" || title === "Yields") {
    const description = trimmed(body);
    const startsWithType = /^([^:\s]+|[^:]*\]):/.test(description);
    return [startsWithType ? googleItem(description, "result") : { about: "result", description }];
  }
  const margin = /^ */.exec(body)?.[0] ?? "";
  const [, ...items] = cutBefore(body, `${margin}\\S`);
  const about = /^(Raises|Except)/.test(title) ? "other" : "parameter";
  return items.length > 0 ? items.map((item) => googleItem(item.slice(margin.length), about)) : [undefined];
}

/** `Args:`, then indented lines such as `size (int): How many.` */
const google: Style = (text) => {
  const titles = "Arg(?:ument)?s|Param(?:eter)?s|Attributes|Returns|Yields|Raises|Except(?:ions)?|Examples?";
  const [prose, ...sections] = cutBefore(text, `(?:${titles}):[ \\t]*$`);
  return reading(prose, sections.flatMap(googleSection));
};

const NUMPY_TITLES = {
  parameter: /^((Other )?(Param(eter)?s|Arg(ument)?s)|Receives?|Attributes?)$/,
  result: /^(Return|Yield)s?$/,
  other: /^((Raise|Warn|Example|Warning|Note|Reference)s?|See Also|Related)$/,
};

/** A title underlined with as many dashes, then `size : int` with its description indented below. */
const numpy: Style = (text) => {
  const headings = [...text.matchAll(/^(\w[\w ]*?)\s*\n(-+)\s*$|^\.\. *deprecated *::/gm)].flatMap(
    (match) => {
      const [whole, title, dashes] = match;
      const kinds = Object.keys(NUMPY_TITLES) as Entry["about"][];
      const about = title ? kinds.find((kind) => NUMPY_TITLES[kind].test(title)) : "other";
      return about && title?.length === dashes?.length
        ? [{ about, from: match.index, to: match.index + whole.length }]
        : [];
    },
  );
  const entries = headings.flatMap(({ about, to }, index): Entry[] => {
    if (about === "other") return [OTHER];
    const [, ...items] = cutBefore(text.slice(to, headings[index + 1]?.from), "\\S");
    return items.map((item) => ({
      about,
      name: /^[^:\n]*/.exec(item)?.[0].trimEnd(),
      description: trimmed(item.replace(/.*/, "")).trim() || null,
    }));
  });
  return { prose: text.slice(0, headings[0]?.from), entries };
};

/** `@param size: How many.` */
const epydoc: Style = (text) => {
  const [prose, ...fields] = cutBefore(text, "@");
  // `@type size` and `@param size` make one entry between them.
  const entries = new Map<string, Entry>();
  for (const [index, field] of fields.entries()) {
    const [, tag = "", name, body] = /^@(\w+)(?:\s+(\w+)[\w ]*)?:(.*)$/s.exec(field) ?? [];
    const isParameter = /^(param|keyword|type|[ic]?var)$/.test(tag);
    if (body === undefined || (isParameter && !name)) return undefined;
    const about = isParameter ? "parameter" : /^(return|yield|[ry]type)$/.test(tag) ? "result" : "other";
    const key = about === "other" ? `${index}` : `${about} ${name}`;
    const description = tag.endsWith("type") ? (entries.get(key)?.description ?? null) : unhung(body.trim());
    entries.set(key, { about, name, description });
  }
  return { prose, entries: [...entries.values()] };
};

export const STYLES: readonly Style[] = [sphinx, google, numpy, epydoc];
