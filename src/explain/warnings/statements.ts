import { arrowsOf, head } from "../../compiler/types.ts";
import { visibleAt } from "../../syntax/bindings.ts";
import { valuesOf } from "../../syntax/definition.ts";
import { bodyOf, callAt, isDefinedName, outermostCarrier, parametersOf } from "../../syntax/parts.ts";
import { enclose, insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level } from "../../syntax/precedence.ts";
import type { Edit } from "../../syntax/span.ts";
import { ancestors, isBracketed, type Node } from "../../syntax/tree.ts";
import { counted } from "../wording.ts";
import { blankFor, type Proposal, type Warned, type WarningEntry } from "./warned.ts";

// Values that are thrown away, calls that never run, and names that nothing uses.

function comparisonAt(warned: Warned): { target: Node; equals: Node } | undefined {
  const call = callAt(warned.node);
  const [target] = call?.operands ?? [];
  const isComparison = call?.node.kind === "infix" && warned.bare(call.callee) === "=";
  return isComparison && target && /^(variable|field|index|prefix)$/.test(target.kind)
    ? { target, equals: call.callee }
    : undefined;
}

/** Turns a statement and its `;` into a `let … in`. */
function asLet(warned: Warned, opening: string): Edit[] {
  const { node } = warned;
  const semicolon =
    node.parent?.kind === "sequence" && !isBracketed(node) ? warned.tokenAfter(node.to) : undefined;
  return semicolon?.text === ";" ? [insertAt(node.from, opening), overwrite(semicolon, " in")] : [];
}

const inLoop = ({ node }: Warned): boolean => /^(for|while)$/.test(outermostCarrier(node).parent?.kind ?? "");

export const STATEMENTS: WarningEntry[] = [
  {
    kind: "wrong-assignment",
    numbers: [10],
    tell(warned) {
      const { target, equals } = comparisonAt(warned) ?? {};
      if (!target || !equals || target.kind === "variable") return undefined;
      const [bang] = target.kind === "prefix" ? target.children : [];
      const code = bang ? ":=" : "<-";
      return {
        note: `\`=\` only compares, and its answer is thrown away here, so ${warned.quoted(target)} does not change.`,
        remedy: bang
          ? "A reference is changed with `:=`, and without its `!`."
          : "An array's cell or a mutable field is changed with `<-`.",
        hint: `What sort of thing is ${warned.quoted(target)}? Each sort that can change has an operator for it.`,
        proposals: [
          {
            title: `Use \`${code}\` instead of \`=\``,
            edits: [...(bang ? [overwrite(bang, "")] : []), overwrite(equals, code)],
          },
        ],
      };
    },
  },
  {
    kind: "immutable-variable",
    numbers: [10],
    tell(warned) {
      const { target } = comparisonAt(warned) ?? {};
      if (!target) return undefined;
      const name = warned.bare(target);
      const loop = ancestors(target).find(({ kind }) => /^(for|while|fun)$/.test(kind));
      const { binder } = target;
      const outlives = loop && (!binder || binder.from < loop.from);
      const value =
        binder && isDefinedName(binder) && binder.parent?.parent?.kind === "let"
          ? bodyOf(binder.parent)
          : undefined;
      const useOf = (use: Node): Edit => {
        const equals = use.parent?.children[0] === use ? use.parent.children[1] : undefined;
        const isAssigned =
          equals &&
          warned.bare(equals) === "=" &&
          /^(sequence|for|while)$/.test(outermostCarrier(use.parent as Node).parent?.kind ?? "");
        return isAssigned ? overwrite(equals, ":=") : warned.replace(`!${name}`, Level.atom, use);
      };
      const anew: Proposal = { title: `Bind it anew: \`let ${name} = … in\``, edits: asLet(warned, "let ") };
      const reference: Proposal = {
        title: `Make \`${name}\` a reference`,
        edits:
          value && binder
            ? [
                warned.replace(`ref ${warned.fit(value)}`, Level.application, value),
                ...binder.uses.map(useOf),
              ]
            : [],
      };
      return {
        note: `\`${name}\` cannot change: \`=\` only compares, and its answer is thrown away here.`,
        remedy: `For a value that changes, make it with \`ref\`, read it as \`!${name}\` and change it with \`:=\`. Or make a new one, with \`let ${name} = … in\`.`,
        hint: `Must \`${name}\` itself change, or would a new value do for the code that follows?`,
        proposals: [outlives ? reference : anew],
      };
    },
  },
  {
    kind: "map-or-iter",
    numbers: [10],
    tell(warned) {
      const callee = callAt(warned.node)?.callee;
      const type = warned.typeOf(warned.node);
      const collectsUnit = type?.kind === "named" && head(type.arguments[0]) === "unit";
      if (!callee || !/\.mapi?$/.test(warned.bare(callee)) || !collectsUnit) return undefined;
      const iter = warned.bare(callee).replace(".map", ".iter");
      return {
        note: `${warned.quoted(callee)} collects the results of its function, but here the function is run only for what it does.`,
        remedy: `\`${iter}\` runs it and gives \`unit\`.`,
        hint: "Are the function's results wanted afterwards?",
        proposals: [{ title: `Use \`${iter}\``, edits: [overwrite(callee.inner, iter)] }],
      };
    },
  },
  {
    kind: "missing-argument",
    numbers: [5, 10],
    tell(warned) {
      const { node } = warned;
      const type = warned.typeOf(node);
      const waiting = type ? arrowsOf(type).filter(({ label }) => !label.startsWith("?")) : [];
      if (waiting.length === 0 || !/^(apply|variable)$/.test(node.kind)) return undefined;
      const name = warned.quoted(callAt(node)?.callee);
      const code = waiting
        .map(
          ({ label, parameter }) =>
            `${label && `${label}:`}${head(parameter) === "unit" ? "()" : blankFor(parameter)}`,
        )
        .join(" ");
      return {
        note: `${name} never runs here: it lacks ${counted(waiting.length, "argument")}, so it only gives a function, which is thrown away.`,
        remedy: code === "()" ? `Call it with \`()\`.` : undefined,
        hint: `Look at the type of ${name}. What is it still waiting for?`,
        proposals: [
          {
            title: `Pass ${quote(code)}`,
            edits: [warned.replace(`${warned.bare()} ${code}`, Level.application)],
          },
        ],
      };
    },
  },
  {
    kind: "loop-return",
    numbers: [10],
    tell: (warned) =>
      inLoop(warned) && !callAt(warned.node)
        ? {
            note: `a loop cannot return a value: what ${warned.quoted()} gives is thrown away after each round, and the loop goes on.`,
            remedy: "Keep the answer in a reference until the loop ends, or write a recursive function.",
            hint: "Where could the answer wait until the loop is over?",
          }
        : undefined,
  },
  {
    kind: "unstored-value",
    numbers: [10],
    tell(warned) {
      const { node } = warned;
      const own = head(warned.typeOf(node));
      const operands = callAt(node)?.operands ?? [];
      const source = operands.findLast(
        (each) =>
          /^!?[a-z][\w']*$/.test(warned.bare(each)) &&
          each.kind !== "literal" &&
          head(warned.typeOf(each)) === own,
      );
      const name = source && warned.bare(source).replace("!", "");
      const isReference = source?.kind === "prefix";
      const keeping = isReference
        ? {
            title: `Store it: \`${name} := …\``,
            edits: [warned.replace(`${name} := ${warned.fit(node, Level.or)}`, Level.assignment)],
          }
        : {
            title: `Keep the result: \`let ${name} = … in\``,
            edits: inLoop(warned) ? [] : asLet(warned, `let ${name} = `),
          };
      return {
        note: name
          ? `${warned.quoted()} does not change \`${name}\`: it works out a new value, which is then thrown away.`
          : `the value of ${warned.quoted()} is thrown away: ${inLoop(warned) ? "a loop keeps nothing of its rounds" : "of statements that are joined by `;`, only the last gives the result"}.`,
        remedy: isReference ? "Store the new value with `:=`." : "To keep it, name it with `let … in`.",
        hint: "What should become of this value?",
        proposals: name ? [keeping] : [],
      };
    },
  },
  {
    kind: "unused-name",
    numbers: [26, 27],
    tell(warned) {
      const { node, definition, file } = warned;
      const name = warned.bare();
      const holder = isDefinedName(node) ? node.parent?.parent : undefined;
      const outer = holder
        ? [
            ...visibleAt(holder).map((binder) => warned.bare(binder)),
            ...file.program.definitions.filter(({ to }) => to <= definition.from).flatMap(valuesOf),
          ]
        : [];
      const isFunction = holder && node.parent && parametersOf(node.parent).length > 0;
      return outer.includes(name)
        ? {
            note: `this \`let\` does not change the earlier \`${name}\`: it makes a new one, which exists only in the code after its \`in\`, and nothing there uses it.`,
            remedy: "Use the new value there, or make the earlier one a reference.",
            hint: `Which code was meant to see the new \`${name}\`?`,
          }
        : {
            note: `\`${name}\` is ${isFunction ? "defined, but never called" : "given a value, but nothing uses it"}.`,
            remedy: `If it is not needed, remove it or name it \`_${name}\`.`,
            hint: `Where did you mean to use \`${name}\`? Look for another name in its place.`,
          };
    },
  },
  {
    kind: "after-raise",
    numbers: [20],
    tell(warned) {
      const { node } = warned;
      const call = callAt(node.parent);
      const [first] = call?.operands ?? [];
      if (!call || !first) return undefined;
      const name = warned.quoted(call.callee);
      return {
        note: `${name} never returns, so ${warned.quoted()}, which is read as one more argument for it, is never used.`,
        remedy: "Put parentheses around all that belongs to its one argument.",
        hint: `How many arguments does ${name} take, and how many is it given?`,
        proposals: [
          {
            title: "Make it one argument",
            edits: enclose({ from: first.from, to: call.node.inner.to }, "(", ")"),
          },
        ],
      };
    },
  },
  {
    kind: "after-raise",
    numbers: [21],
    tell: (warned) => ({
      note: `${warned.quoted()} never returns, so what follows its \`;\` never runs.`,
      hint: "Should it happen every time, and should it come first?",
    }),
  },
  {
    kind: "optional-argument",
    numbers: [16],
    tell(warned) {
      const owner = ancestors(warned.node).find(({ kind }) => kind === "binding" || kind === "fun");
      const last = owner && parametersOf(owner).at(-1);
      const end =
        last &&
        warned
          .tokens({ from: last.to, to: bodyOf(owner).from })
          .findLast(({ text }) => /^(=|->)$/.test(text));
      return {
        note: `${warned.quoted()} can never be left out: OCaml takes the default only once an unlabelled argument after it is given, and there is none.`,
        remedy: "End the parameters with `()`, and pass `()` in each call.",
        hint: "How could OCaml tell that a call without it is finished?",
        proposals: end ? [{ title: "Add the parameter `()`", edits: [insertAt(end.from, "() ")] }] : [],
      };
    },
  },
  {
    kind: "labels",
    numbers: [6],
    tell: (warned) => ({
      note: `${warned.quoted()} has labelled parameters, and without the labels its arguments are matched by position, which may not be what you meant.`,
      remedy: "Write each label: `~name:value`.",
      hint: `Look for the labels in the type of ${warned.quoted()}.`,
    }),
  },
  {
    kind: "quotes",
    numbers: [14],
    tell: (warned) => ({
      note: `in a string, a backslash begins an escape such as \`\\n\`, and ${quote(warned.written(warned.warning))} is not one.`,
      remedy: "A backslash itself is written twice.",
      hint: "Do you want a backslash in the text, or a special character?",
      proposals: [{ title: "Double the backslash", edits: [insertAt(warned.warning.from, "\\")] }],
    }),
  },
];
