import { head } from "../../compiler/types.ts";
import { visibleAt } from "../../syntax/bindings.ts";
import { valuesOf } from "../../syntax/definition.ts";
import { bodyOf, casesOf } from "../../syntax/parts.ts";
import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { contains, type Edit, positionOf } from "../../syntax/span.ts";
import { ancestors, descendants, isBracketed, type Node } from "../../syntax/tree.ts";
import { capitalised } from "../wording.ts";
import { blankFor, type Warned, type WarningEntry } from "./warned.ts";

// Cases that are never reached, and values that no case matches.

const patternOf = (each: Node): Node => each.children[0] ?? each;

/** The unused case, and the cases before it that have no guard. */
function unusedCase({ node }: Warned): { own: Node; earlier: Node[]; holder: Node } | undefined {
  const own = [node, ...ancestors(node)].find(({ kind }) => kind === "case");
  const holder = own?.parent;
  if (!own || !holder) return undefined;
  return {
    own,
    holder,
    earlier: casesOf(holder).filter((each) => each.to <= own.from && each.children.length === 2),
  };
}

/** The names in some cases' patterns that are constructors but for their first letter. */
function lowerCaseConstructors(warned: Warned, cases: readonly Node[]): Node[] {
  const constructors = warned.file.namesBefore(warned.definition)("").constructors();
  return cases
    .flatMap((each) => descendants(patternOf(each)))
    .filter(
      (each) =>
        each.kind === "binder" &&
        constructors.some(
          ({ name, parameters }) => parameters.length === 0 && name === capitalised(warned.bare(each)),
        ),
    );
}

/** A name in a pattern that already meant something at its `match`. */
function reboundName(warned: Warned, holder: Node, cases: readonly Node[]): Node | undefined {
  const { definitions } = warned.file.program;
  const known = [
    ...visibleAt(holder).map((binder) => warned.bare(binder)),
    ...definitions.filter(({ to }) => to <= warned.definition.from).flatMap(valuesOf),
  ];
  const matched = holder.kind === "match" ? warned.tokens(holder.children[0]).map(({ text }) => text) : [];
  return cases
    .flatMap((each) => descendants(patternOf(each)))
    .find(
      (each) =>
        each.kind === "binder" &&
        each.uses.length === 0 &&
        known.includes(warned.bare(each)) &&
        !matched.includes(warned.bare(each)),
    );
}

/** The column of a case's `|`, if that begins its line. */
function marginOf(warned: Warned, each: Node): number | undefined {
  const bar = warned.tokenBefore(patternOf(each).from);
  const { column } = positionOf(warned.source, bar?.from ?? 0);
  return bar?.text === "|" && warned.source.slice(bar.from - column, bar.from).trim() === ""
    ? column
    : undefined;
}

/** The first case of an inner `match` that seems to be meant for the outer one. */
function swallowedCase(warned: Warned, inner: Node): Node | undefined {
  const outer = ancestors(inner).find(({ kind }) => kind === "case");
  if (!outer || isBracketed(inner) || inner.to !== outer.to) return undefined;
  const [first, ...rest] = casesOf(inner);
  const margin = marginOf(warned, outer);
  const isSetApart = first && margin !== undefined && marginOf(warned, first) !== margin;
  const byLayout = isSetApart ? rest.find((each) => marginOf(warned, each) === margin) : undefined;
  // Nobody writes `_` twice for one `match`.
  const [catchAll, another] = casesOf(inner).filter(
    (each) => warned.bare(patternOf(each)) === "_" && each.children.length === 2,
  );
  return byLayout ?? (another && catchAll && rest.find(({ from }) => from >= catchAll.to));
}

/** The values that the compiler gives as examples of what is not matched. */
function unmatched({ warning }: Warned): string[] {
  const example = /not matched:\s*(.*?)(\n\(However|\nMatching over|$)/s
    .exec(warning.message)?.[1]
    ?.replace(/\s+/g, " ");
  const alternatives = /^\(([^()]*(\([^()]*\)[^()]*)*)\)$/.exec(example ?? "")?.[1];
  const parts = alternatives?.split(/\|(?![^(]*\))/).map((each) => each.trim());
  return parts && parts.length > 1 ? parts : example ? [example] : [];
}

function addedCases(warned: Warned, holder: Node, patterns: readonly string[]): Edit[] {
  const last = casesOf(holder).at(-1) ?? holder;
  const body = bodyOf(last);
  const margin = marginOf(warned, last);
  const gap =
    margin === undefined
      ? " "
      : `${warned.source.includes("\r\n") ? "\r\n" : "\n"}${warned.source.slice(0, warned.tokenBefore(last.from)?.from).slice(-margin || Infinity)}`;
  const cases = patterns.map((pattern) => `${gap}| ${pattern} -> ${blankFor(warned.typeOf(body))}`).join("");
  const isOpen = descendants(body).some(
    (each) => /^(match|function|try)$/.test(each.kind) && each.inner.to === body.to,
  );
  return isOpen ? enclose(body, "(", `)${cases}`) : [insertAt(body.to, cases)];
}

const TAKES_ALL = "so it matches every value, and the cases after it are never reached";

export const CASES: WarningEntry[] = [
  {
    kind: "capitals",
    numbers: [11, 12],
    tell(warned) {
      const { holder, earlier = [] } = unusedCase(warned) ?? {};
      const [first] = lowerCaseConstructors(warned, earlier);
      if (!holder || !first) return undefined;
      const meant = capitalised(warned.bare(first));
      const edits = lowerCaseConstructors(warned, casesOf(holder))
        .flatMap((binder) => [binder, ...binder.uses])
        .map((each) => overwrite(each.inner, capitalised(warned.bare(each))));
      return {
        note: `${warned.quoted(first)} is a new variable, not a constructor, ${TAKES_ALL}.`,
        remedy: `Did you mean \`${meant}\`?`,
        hint: "How does OCaml tell a constructor from a variable?",
        proposals: [
          { title: `Write \`${meant}\`${edits.length > 1 ? ", and likewise the others" : ""}`, edits },
        ],
      };
    },
  },
  {
    kind: "nested-match",
    numbers: [8, 11],
    tell(warned) {
      const holder = unusedCase(warned)?.holder;
      const last = casesOf(warned.node).at(-1);
      const inners = last ? [warned.node, ...descendants(last)] : holder ? [holder] : [];
      const inner = inners.find(
        (each) => /^(match|function|try)$/.test(each.kind) && swallowedCase(warned, each),
      );
      const swallowed = inner && swallowedCase(warned, inner);
      const end = swallowed && casesOf(inner).findLast(({ to }) => to <= swallowed.from);
      if (!inner || !swallowed || !end) return undefined;
      return {
        note: `the case on line ${warned.line(swallowed)} belongs to the inner \`${inner.kind}\`, which takes every case that follows it, however the cases are indented.`,
        remedy: `Put the inner \`${inner.kind}\` in parentheses.`,
        hint: "Which `match` is that case meant for, and what tells OCaml so?",
        proposals: [
          {
            title: `Put parentheses around the inner \`${inner.kind}\``,
            edits: enclose({ from: inner.from, to: end.to }, "(", ")"),
          },
        ],
      };
    },
  },
  {
    kind: "pattern-compares",
    numbers: [11],
    tell(warned) {
      const { holder, earlier = [] } = unusedCase(warned) ?? {};
      const binder = holder && reboundName(warned, holder, earlier);
      const owner = binder && earlier.find((each) => contains(each, binder));
      if (!binder || !owner) return undefined;
      const name = warned.bare(binder);
      const guard = ` when ${name}' = ${name}`;
      return {
        note: `the pattern on line ${warned.line(binder)} does not compare with \`${name}\`: it makes a new variable of that name, which matches anything.`,
        remedy: `Give it another name, and compare after \`when\`: ${quote(`${name}'${guard}`)}.`,
        hint: `Does the earlier value of \`${name}\` play any part in this case?`,
        proposals: [
          {
            title: `Compare in a guard: ${quote(guard)}`,
            edits: [overwrite(binder.inner, `${name}'`), insertAt(patternOf(owner).to, guard)],
          },
        ],
      };
    },
  },
  {
    kind: "case-order",
    numbers: [11, 12],
    tell(warned) {
      const { own, holder, earlier = [] } = unusedCase(warned) ?? {};
      const hint =
        "Follow a value that this case is meant for through the cases, from the top. Where does it stop?";
      const twin =
        own && earlier.find((each) => warned.bare(patternOf(each)) === warned.bare(patternOf(own)));
      if (twin)
        return {
          note: `the case on line ${warned.line(twin)} has the same pattern, and only the first case that matches is used.`,
          hint,
        };
      const catchAll = earlier.find((each) => /^(binder|pattern-any)$/.test(patternOf(each).kind));
      const later = holder ? casesOf(holder) : [];
      // Any earlier case may be the wider one. The compiler tells which move helps.
      const proposals = (catchAll ? [catchAll] : earlier.toReversed().slice(0, 3)).flatMap((wider) => {
        const last = catchAll ? later.at(-1) : own;
        const run = later.filter((each) => last && each.from >= wider.from && each.to <= last.to);
        const edits = run.map((each, index) =>
          overwrite(each, warned.written(run[(index + 1) % run.length])),
        );
        return { title: `Move the case ${warned.quoted(patternOf(wider))} down`, edits };
      });
      return {
        note: catchAll
          ? `cases are tried from the top, and ${warned.quoted(patternOf(catchAll))} on line ${warned.line(catchAll)} has no shape of its own, ${TAKES_ALL}.`
          : `cases are tried from the top, and earlier ones already take every value that ${warned.quoted()} matches.`,
        remedy: "Put the more particular case first.",
        hint,
        proposals,
      };
    },
  },
  {
    kind: "missing-case",
    numbers: [8],
    tell(warned) {
      const { node, warning } = warned;
      const examples = unmatched(warned);
      const cases = casesOf(node);
      const isGuarded = /guarded/.test(warning.message);
      const isConstant = /^(int|float|char|string)$/.test(
        head(cases[0] && warned.typeOf(patternOf(cases[0]))),
      );
      const patterns = isConstant || examples.length === 0 ? ["_"] : examples;
      const value = examples[0] ? quote(examples[0]) : "a value for which every guard is false";
      const stop = "If one arrives, the program stops with `Match_failure`.";
      if (cases.length === 0)
        return {
          note: `this pattern is the only one, and it does not match a value such as ${value}. ${stop}`,
          remedy: "Take the value apart with a `match`, which can have a case for each shape.",
          hint: `What should happen for ${value}?`,
        };
      return {
        note: isGuarded
          ? `OCaml does not work out whether the \`when\` guards cover everything, so it sees no sure case for ${examples[0] ? "a value such as " : ""}${value}. ${stop}`
          : `no case matches a value such as ${value}. ${stop}`,
        remedy: isGuarded ? "Let the last case have no guard." : "Add a case for it.",
        hint: `What should the result be for ${value}?`,
        // The compiler gives only examples, which may not cover the rest.
        proposals: [patterns, ["_"]].map((added) => ({
          title: `Add ${added.length > 1 ? "the missing cases" : `a case for ${quote(added[0] ?? "")}`}`,
          edits: addedCases(warned, node, added),
        })),
      };
    },
  },
];
