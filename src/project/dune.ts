// As much of a `dune` file as decides what a module can see.

type Term = string | Term[];

/** A library, or some executables or tests. */
export interface Stanza {
  /** A library's own name, then any public one. Empty for the others. */
  names: string[];
  isWrapped: boolean;
  libraries: string[];
  /** Modules that its flags open in every file. */
  opens: string[];
  /** Whether it takes a module: by name, or as one of all the rest. */
  claimOn(module: string): "named" | "standard" | undefined;
}

export interface DuneFile {
  stanzas: Stanza[];
  /** How its stanzas take in subfolders: `no`, `unqualified`, or `qualified`, each as a module. */
  subfolders: string;
  /** It copies in files from elsewhere. */
  copiesFiles: boolean;
  /** The sources that its rules may write. */
  targets: string[];
}

const LEXEME = /;.*|"(?:[^"\\]|\\.)*"|[()]|[^\s();"]+/g;
const DEEPEST = 50;

/** Forgiving, since the file may be half typed. */
function termsOf(text: string): Term[] {
  const open: Term[][] = [[]];
  for (const [lexeme] of text.matchAll(LEXEME)) {
    const list = open.at(-1) as Term[];
    if (lexeme === "(") {
      if (open.length > DEEPEST) break;
      const inner: Term[] = [];
      list.push(inner);
      open.push(inner);
    } else if (lexeme === ")") open.length = Math.max(1, open.length - 1);
    else if (!lexeme.startsWith(";")) list.push(lexeme.replace(/^"|"$/g, ""));
  }
  return open[0] as Term[];
}

const atomsOf = (term: Term = []): string[] => (Array.isArray(term) ? term.flatMap(atomsOf) : [term]);

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

function stanzaOf([kind, ...fields]: Term[]): Stanza {
  const field = (name: string): string[] | undefined => {
    const found = fields.find((each) => Array.isArray(each) && each[0] === name);
    return found === undefined ? undefined : atomsOf(found).slice(1);
  };
  const [kept = [], dropped = []] = (field("modules") ?? [":standard"])
    .map(capitalised)
    .join(" ")
    .split("\\")
    .map((part) => part.split(" "));
  const flags = field("flags") ?? [];
  return {
    names: kind === "library" ? [...(field("name") ?? []), ...(field("public_name") ?? [])] : [],
    isWrapped: kind === "library" && field("wrapped")?.[0] !== "false",
    libraries: (field("libraries") ?? []).filter((name) => /^[\w.-]+$/.test(name) && name !== "re_export"),
    opens: flags.filter((flag, index) => flags[index - 1] === "-open" && /^[A-Z][\w'.]*$/.test(flag)),
    claimOn(module) {
      if (dropped.includes(module)) return undefined;
      if (kept.includes(module)) return "named";
      return kept.includes(":standard") ? "standard" : undefined;
    },
  };
}

export function readDune(text: string): DuneFile {
  const terms = termsOf(text).filter((term) => Array.isArray(term));
  const called = (kinds: RegExp): Term[][] => terms.filter(([kind]) => kinds.test(String(kind)));
  return {
    stanzas: called(/^(library|executables?|tests?)$/).map(stanzaOf),
    subfolders: String(called(/^include_subdirs$/)[0]?.[1] ?? "no"),
    copiesFiles: called(/^copy_files#?$/).length > 0,
    targets: atomsOf(called(/^rule$/)).filter((atom) => /^\w+\.ml$/.test(atom)),
  };
}
