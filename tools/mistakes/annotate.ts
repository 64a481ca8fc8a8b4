import { namingTogether } from "../../src/compiler/types.ts";
import type { CheckedFile } from "../../src/project/checked-file.ts";
import { parametersOf } from "../../src/syntax/parts.ts";
import { enclose, insertAt } from "../../src/syntax/place.ts";
import type { Edit } from "../../src/syntax/span.ts";
import type { Node } from "../../src/syntax/tree.ts";

const LONGEST_ANNOTATION = 30;

/** A well-typed file with its inferred types written on its top-level functions, if it checks that way. */
export function annotated(file: CheckedFile): CheckedFile {
  const edits = file.program.definitions.flatMap((definition): Edit[] => {
    const print = namingTogether();
    const written = (node: Node | undefined): string | undefined => {
      const type = node && file.typeOf(definition, node);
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
  const result = file.edited(edits);
  return result.failures.length === 0 ? result : file;
}
