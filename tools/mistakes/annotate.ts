import { typePrinter } from "../../src/compiler/types.ts";
import type { Workbench } from "../../src/project/workbench.ts";
import { enclose, insertAt } from "../../src/repairs/site.ts";
import { parametersOf } from "../../src/syntax/bindings.ts";
import { type Edit, shifted } from "../../src/syntax/span.ts";
import type { Node } from "../../src/syntax/tree.ts";

const LONGEST_ANNOTATION = 30;

/** A surveyed program with its inferred types written on its top-level functions, if it checks that way. */
export function annotated(bench: Workbench): Workbench {
  const edits = [...bench.accepted].flatMap(([definition, { typeAt }]): Edit[] => {
    const print = typePrinter();
    const written = (node: Node | undefined): string | undefined => {
      const type = node && typeAt(shifted(node, -definition.from));
      const text = type && print(type);
      return text && text.length <= LONGEST_ANNOTATION && !text.includes("...") ? text : undefined;
    };
    return definition.tree.children.flatMap((binding) => {
      const parameters = parametersOf(binding);
      const last = parameters.at(-1);
      const result = binding.children.at(-2) === last && written(binding.children.at(-1));
      const onParameters = parameters.flatMap((parameter) => {
        const type = parameter.kind === "binder" && written(parameter);
        return type ? enclose(parameter, "(", ` : ${type})`) : [];
      });
      return last && result ? [...onParameters, insertAt(last.to, ` : ${result}`)] : onParameters;
    });
  });
  const result = bench.edited(edits);
  return result.survey().length === 0 ? result : bench;
}
