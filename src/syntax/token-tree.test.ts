import fc from "fast-check";
import { expect, test } from "vitest";
import { readSeeds } from "../../tools/corpus/seeds.ts";
import { loadCompiler } from "../compiler/load.ts";
import { Program } from "../project/program.ts";
import { tokenParents } from "./token-tree.ts";

const compiler = loadCompiler();

function links(source) {
  const [{ tree, tokens }] = new Program(compiler, source).definitions;
  return tokenParents(tree, tokens).map(
    (parent, child) => `${tokens[child].text}>${tokens[parent]?.text ?? ""}`,
  );
}

test("operands hang from their operator, and arguments from their function", () => {
  expect(links("let y = f a + 2 * b").join(" ")).toBe("let> y>= =>let f>+ a>f +>= 2>* *>+ b>*");
});

test("brackets and keywords hang from the head of what they build", () => {
  expect(links("if (a || b) then c else d").join(" ")).toBe(
    "if> (>|| a>|| ||>if b>|| )>|| then>if c>if else>if d>if",
  );
});

test("every token of a definition leads to its one root", () => {
  fc.assert(
    fc.property(fc.constantFrom(...readSeeds("seeds")), ({ text }) => {
      for (const { tree, tokens } of new Program(compiler, text).definitions) {
        const parents = tokenParents(tree, tokens);
        const rootOf = (token) => (parents[token] < 0 ? token : rootOf(parents[token]));
        expect(new Set(parents.map((_, token) => rootOf(token))).size).toBe(1);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
